#include "discord/message.hpp"

#include <charconv>

#include "base/json.hpp"
#include "base/text.hpp"
#include "discord/interaction.hpp"
#include "discord/markdown.hpp"
#include "discord/pages.hpp"

namespace labyrinth::discord {
namespace {

constexpr int gilt = 0xF3C56B;
constexpr int ember = 0xD9695F;
constexpr std::string_view picture_file = "labyrinth.png";
constexpr std::string_view picture_url = "attachment://labyrinth.png";

constexpr size_t row_buttons = 5;
constexpr size_t most_buttons = 10;  ///< With more actions, those after the first row go in menus.
constexpr size_t menu_options = 25;
constexpr size_t page_actions = row_buttons + 3 * menu_options;

enum class Style { primary = 1, secondary = 2, link = 5 };

Value button(Style style, std::string_view label, std::string target) {
  return Object{{"type", 2},
                {"style", static_cast<int>(style)},
                {"label", label_of(label, 80)},
                {style == Style::link ? "url" : "custom_id", std::move(target)}};
}

Value row_of(Array components) {
  return Object{{"type", 1}, {"components", std::move(components)}};
}

int color_of(const Panel& panel) {
  if (!panel.reply.ok) return ember;
  int color = gilt;
  const std::string& hex = panel.color;
  if (hex.size() == 7) std::from_chars(hex.data() + 1, hex.data() + hex.size(), color, 16);
  return color;
}

/// Discord refuses the whole message if it dislikes an address.
bool is_showable(std::string_view url) {
  constexpr std::string_view scheme = "https://";
  return url.starts_with(scheme) && url.size() <= 2048 &&
         url.substr(scheme.size(), url.find('/', scheme.size()) - scheme.size()).contains('.') &&
         std::ranges::all_of(url, [](char sign) { return sign > ' ' && sign < 0x7f; });
}

class Composer {
 public:
  Composer(const Panel& panel, const Presentation& how)
      : panel_(panel),
        reply_(panel.reply),
        how_(how),
        pages_(paginate(reply_)),
        action_pages_((reply_.actions.size() + page_actions - 1) / page_actions),
        count_(std::max(pages_.size(), action_pages_)),
        page_(std::min(how.page, count_ - 1)) {}

  Value embed() const {
    constexpr size_t short_field = 40;
    const EmbedPage& page = pages_[std::min(page_, pages_.size() - 1)];
    Value embed = Object{{"color", color_of(panel_)}, {"footer", Object{{"text", footer()}}}};
    if (!panel_.pressed.empty()) {
      embed.set("author", Object{{"name", "› " + label_of(panel_.pressed, 200)}});
    }
    if (reply_.title) embed.set("title", escape(label_of(*reply_.title, 120)));
    if (!page.description.empty()) embed.set("description", page.description);
    Array fields;
    for (const auto& [name, value] : page.fields) {
      fields.emplace_back(
          Object{{"name", name}, {"value", value}, {"inline", length_of(value) <= short_field}});
    }
    if (!how_.thread.empty()) {
      fields.emplace_back(Object{{"name", "Talk here"}, {"value", "<#" + how_.thread + ">"}});
    }
    if (!fields.empty()) embed.set("fields", std::move(fields));
    const bool has_image = page_ == 0 && reply_.image && is_showable(*reply_.image);
    if (has_image) embed.set("image", Object{{"url", *reply_.image}});
    if (!how_.png.empty())
      embed.set(has_image ? "thumbnail" : "image", Object{{"url", picture_url}});
    return embed;
  }

  Array rows() const {
    Array rows;
    const size_t first = std::min(page_, std::max<size_t>(action_pages_, 1) - 1) * page_actions;
    const size_t end = std::min(first + page_actions, reply_.actions.size());
    const size_t buttons_end = end - first <= most_buttons ? end : first + row_buttons;
    for (size_t at = first; at < buttons_end; at += row_buttons) {
      rows.push_back(action_row(at, std::min(at + row_buttons, buttons_end)));
    }
    for (size_t at = buttons_end; at < end; at += menu_options) {
      rows.push_back(menu_row(at, std::min(at + menu_options, end)));
    }
    if (Array others = other_buttons(); !others.empty()) {
      // Reading on comes before acting, so it takes the place of the first button.
      rows.insert(has_more_text() ? rows.begin() : rows.end(), row_of(std::move(others)));
    }
    return rows;
  }

 private:
  bool has_more_text() const { return page_ + 1 < pages_.size(); }

  std::string id_of(Press::Kind kind, size_t number) const {
    return Press{kind, how_.owner, panel_.slot, panel_.serial, number}.custom_id();
  }

  /// Those of a climb that its picture does not show.
  std::string readings() const {
    const Value* climb = reply_.data.find("climb");
    if (!climb) return {};
    std::string text;
    const auto add = [&](std::string_view name, const Value& now, const Value& most) {
      if (!now.is_null()) text += fmt::format(" · {} {}/{}", name, to_json(now), to_json(most));
    };
    add("depth", (*climb)["depth"], (*climb)["depths"]);
    for (const std::string_view name : {"energy", "heat", "mass"})
      add(name, (*climb)[name]["now"], (*climb)[name]["max"]);
    add("alert", (*climb)["alert"], (*climb)["next_squad"]);
    return text;
  }

  std::string footer() const {
    std::string text = label_of(panel_.footer, 200) + readings();
    if (count_ > 1) text += fmt::format(" · page {} of {}", page_ + 1, count_);
    return how_.hint.empty() ? text : text + '\n' + how_.hint;
  }

  std::string label_at(size_t at, size_t limit) const {
    const Action& action = reply_.actions[at];
    if (!is_spelt_out(reply_, action)) return label_of(action.label, limit);
    return label_of(fmt::format("{} · {}", at + 1, action.label), limit / 3);
  }

  Value action_row(size_t first, size_t end) const {
    Array buttons;
    for (size_t at = first; at < end; ++at) {
      const bool leads = at == 0 && !has_more_text();
      buttons.push_back(button(leads ? Style::primary : Style::secondary, label_at(at, 80),
                               id_of(Press::Kind::action, at)));
    }
    return row_of(std::move(buttons));
  }

  Value menu_row(size_t first, size_t end) const {
    Array options;
    for (size_t at = first; at < end; ++at) {
      options.emplace_back(Object{{"label", label_at(at, 100)}, {"value", std::to_string(at)}});
    }
    const Value menu = Object{{"type", 3},
                              {"custom_id", id_of(Press::Kind::menu, first)},
                              {"placeholder", "More: " + label_at(first, 60) + "…"},
                              {"options", std::move(options)}};
    return row_of({menu});
  }

  Array other_buttons() const {
    Array buttons;
    if (page_ + 1 < count_) {
      buttons.push_back(button(has_more_text() ? Style::primary : Style::secondary,
                               has_more_text() ? "Read on ›" : "More ›",
                               id_of(Press::Kind::page, page_ + 1)));
    }
    if (page_ > 0) {
      buttons.push_back(button(Style::secondary, "‹ Back", id_of(Press::Kind::page, page_ - 1)));
    }
    if (!how_.browser_link.empty()) {
      buttons.push_back(button(Style::link, "Open in the browser", how_.browser_link));
    }
    return buttons;
  }

  const Panel& panel_;
  const Reply& reply_;
  const Presentation& how_;
  std::vector<EmbedPage> pages_;
  size_t action_pages_;
  size_t count_;
  size_t page_;
};

/// Every part is given, as an edit keeps what it leaves out.
Message message_of(const Value& embed, Array rows) {
  return {Object{{"embeds", Array{embed}},
                 {"components", std::move(rows)},
                 {"attachments", Array{}},
                 {"allowed_mentions", no_mentions()}}};
}

}  // namespace

Message present(const Panel& panel, const Presentation& how) {
  const Composer composer(panel, how);
  Message message = message_of(composer.embed(), composer.rows());
  if (how.png.empty()) return message;
  message.file = Upload{std::string(picture_file), how.png};
  const Value attachment =
      Object{{"id", "0"}, {"filename", picture_file}, {"description", label_of(how.png_alt, 1024)}};
  message.body.set("attachments", Array{attachment});
  return message;
}

Message plain_message(std::string_view title, std::string_view markdown) {
  Value embed = Object{{"color", gilt}, {"description", markdown}};
  if (!title.empty()) embed.set("title", title);
  return message_of(embed, {});
}

Message without_file(Message message) {
  Value embed = message.body["embeds"].at(0);
  embed.erase("image");
  embed.erase("thumbnail");
  message.body.set("embeds", Array{embed});
  message.body.set("attachments", Array{});
  return {std::move(message.body)};
}

Value no_mentions() {
  return Object{{"parse", Array{}}};
}

}  // namespace labyrinth::discord
