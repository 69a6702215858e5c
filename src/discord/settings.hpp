#pragma once

#include <optional>

#include "base/result.hpp"

namespace labyrinth::discord {

struct Settings {
  static constexpr std::string_view official_api = "https://discord.com/api/v10";

  std::string token;
  std::string api_url{official_api};  ///< With no final slash.

  /// Whether an attachment may be fetched from this address: only from Discord's own file hosts,
  /// or from the host that stands in for Discord.
  bool serves_files_at(std::string_view url) const;
};

/// From `DISCORD_TOKEN` and `DISCORD_API_URL`; nothing if there is no token. No error holds the
/// token.
Result<std::optional<Settings>> read_settings(const char* token, const char* api_url);

}  // namespace labyrinth::discord
