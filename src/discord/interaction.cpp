#include "discord/interaction.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "discord/slash_commands.hpp"

namespace labyrinth::discord {

std::string Press::custom_id() const {
  return fmt::format("{}:{}:{}:{}:{}", static_cast<char>(kind), owner, slot, serial, number);
}

std::optional<Press> Press::parse(std::string_view custom_id) {
  const auto parts = split(custom_id, ':');
  if (parts.size() != 5 || parts[0].size() != 1 || !std::string_view("amp").contains(parts[0])) {
    return std::nullopt;
  }
  return Press{static_cast<Kind>(parts[0][0]), std::string(parts[1]),
               static_cast<int>(digits_of(parts[2])), static_cast<int64_t>(digits_of(parts[3])),
               digits_of(parts[4])};
}

std::optional<Interaction> Interaction::parse(const Value& event) {
  const int64_t type = integer_of(event["type"]);
  const Value& user = event.find("member") ? event["member"]["user"] : event["user"];
  const Value& channel = event["channel"];
  const std::string_view shown_name = user["global_name"].text();
  Interaction interaction{
      .type = static_cast<Type>(type),
      .id = snowflake_of(event["id"]),
      .token = std::string(event["token"].text()),
      .guild = snowflake_of(event["guild_id"]),
      .user = snowflake_of(user["id"]),
      .user_name = std::string(slug(shown_name).empty() ? user["username"].text() : shown_name),
      .permissions = digits_of(event["member"]["permissions"].text()),
      .channel_names = {std::string(channel["name"].text()), snowflake_of(channel["id"]),
                        snowflake_of(channel["parent_id"])},
      .data = event["data"]};
  const bool token_fits_path =
      !interaction.token.empty() && std::ranges::all_of(interaction.token, [](char sign) {
        return sign > ' ' && sign < 0x7f && !std::string_view("/?#").contains(sign);
      });
  if (type < 2 || type > 5 || interaction.id.empty() || interaction.user.empty() ||
      !token_fits_path) {
    return std::nullopt;
  }
  return interaction;
}

const Value& Interaction::leaf() const {
  const Value& first = data["options"].at(0);
  return integer_of(first["type"]) == option_type::subcommand ? first : data;
}

const Value& Interaction::option(std::string_view name) const {
  static const Value absent;
  for (const Value& each : items_of(leaf()["options"])) {
    if (each["name"].text() == name) return each["value"];
  }
  return absent;
}

}  // namespace labyrinth::discord
