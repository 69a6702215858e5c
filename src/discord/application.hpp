#pragma once

#include <string>

namespace labyrinth::discord {

/// The bot's application, as the Developer Portal has it.
struct Application {
  std::string id;
  std::string bot_user;
  std::string owner;
  bool is_public = true;  ///< Anyone may add it to a server of their own.
};

}  // namespace labyrinth::discord
