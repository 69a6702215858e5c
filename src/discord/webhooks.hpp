#pragma once

#include "discord/application.hpp"
#include "discord/rest.hpp"

namespace labyrinth::discord {

/// The bot's one webhook in each channel. Its token is asked of Discord, and never stored.
class Webhooks {
 public:
  /// With the path at which to execute it.
  using Found = std::function<void(std::expected<std::string, RestAnswer> path)>;

  Webhooks(Rest& rest, const Application& application) : rest_(rest), application_(application) {}

  /// `found` may be called at once.
  void find(const std::string& channel, Found found);
  void forget(const std::string& channel) { known_.erase(channel); }

  /// Posts in a thread. If an earlier try `may_have_landed`, it first looks whether that is the
  /// thread's last message, since a webhook takes no nonce.
  void execute(const std::string& path, const std::string& thread, const Value& message,
               bool may_have_landed, const Rest::Answered& done);

 private:
  void check_last(const std::string& path, const std::string& thread, const Value& message,
                  const std::string& last, const Rest::Answered& done);
  void make(const std::string& channel);
  void settle(const std::string& channel, const RestAnswer& answer, const Value& webhook);

  Rest& rest_;
  const Application& application_;
  std::map<std::string, std::string> known_;
  std::map<std::string, std::string> last_posted_;  ///< By thread.
  std::map<std::string, std::vector<Found>> waiting_;
};

}  // namespace labyrinth::discord
