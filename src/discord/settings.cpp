#include "discord/settings.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::discord {

bool Settings::serves_files_at(std::string_view url) const {
  if (api_url == official_api) {
    return url.starts_with("https://cdn.discordapp.com/") ||
           url.starts_with("https://media.discordapp.net/");
  }
  return url.starts_with(api_url.substr(0, api_url.find('/', api_url.find("//") + 2)) + '/');
}

Result<std::optional<Settings>> read_settings(const char* token, const char* api_url) {
  std::string_view secret = trim(token ? token : "");
  if (secret.empty()) return std::nullopt;
  if (secret.starts_with("Bot ")) secret.remove_prefix(4);
  if (std::ranges::any_of(secret, [](char sign) { return sign <= '"' || sign > '~'; })) {
    return fail("bad_token",
                "DISCORD_TOKEN holds a space, a quote or another sign that no token has. Copy it "
                "again from the Bot page of the Developer Portal.");
  }
  Settings settings{.token = std::string(secret)};
  std::string_view api = trim(api_url ? api_url : "");
  if (api.ends_with('/')) api.remove_suffix(1);
  if (api.empty()) return settings;
  if (!api.starts_with("https://") && !api.starts_with("http://")) {
    return fail("bad_url", "DISCORD_API_URL must be like {}.", Settings::official_api);
  }
  settings.api_url = api;
  return settings;
}

}  // namespace labyrinth::discord
