#include "discord/troubles.hpp"

#include <spdlog/spdlog.h>

namespace labyrinth::discord {

void Troubles::note(const std::string& guild, const std::string& subject, std::string advice) {
  std::string& standing = by_guild_[guild][subject];
  if (standing != advice) spdlog::warn("Discord: in server {}: {}", guild, advice);
  standing = std::move(advice);
}

void Troubles::clear(const std::string& guild, const std::string& subject) {
  const auto found = by_guild_.find(guild);
  if (found == by_guild_.end()) return;
  found->second.erase(subject);
  if (found->second.empty()) by_guild_.erase(found);
}

std::string Troubles::report(const std::string& guild) const {
  constexpr size_t longest_report = 1200;
  const auto found = by_guild_.find(guild);
  if (found == by_guild_.end()) return {};
  std::string report = "\n\n**Amiss**";
  for (const auto& [subject, advice] : found->second) {
    if (report.size() + advice.size() < longest_report) report += '\n' + advice;
  }
  return report;
}

}  // namespace labyrinth::discord
