#pragma once

#include "discord/rest.hpp"
#include "game/chat/panel.hpp"

namespace labyrinth::discord {

struct Message {
  Value body;
  std::optional<Upload> file;
};

struct Presentation {
  std::string owner;  ///< The user whose buttons these are.
  size_t page = 0;
  std::string thread;        ///< The venue's, to link to.
  std::string browser_link;  ///< Opens the page as this player, or at a record.
  std::string hint;          ///< For the footer.
  std::string png;
  std::string png_alt;
};

/// One page of a reply as an embed with buttons and menus, within all of Discord's limits.
Message present(const Panel& panel, const Presentation& how);

/// What the front itself has to say. `markdown` is not escaped.
Message plain_message(std::string_view title, std::string_view markdown);

/// The same without its file, for when Discord will not take that.
Message without_file(Message message);

Value no_mentions();

}  // namespace labyrinth::discord
