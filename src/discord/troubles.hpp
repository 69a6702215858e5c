#pragma once

#include <map>
#include <string>

namespace labyrinth::discord {

/// What the bot cannot do in each server, for its host to read in the log and in `/host status`.
class Troubles {
 public:
  /// `advice` is markdown. It is logged unless it already stands.
  void note(const std::string& guild, const std::string& subject, std::string advice);
  void clear(const std::string& guild, const std::string& subject);

  /// As markdown; empty if all is well.
  std::string report(const std::string& guild) const;

 private:
  std::map<std::string, std::map<std::string, std::string>> by_guild_;
};

}  // namespace labyrinth::discord
