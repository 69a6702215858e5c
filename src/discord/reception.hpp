#pragma once

#include <unordered_set>

#include "discord/backlog.hpp"
#include "discord/drafts.hpp"
#include "discord/exchange.hpp"
#include "discord/troubles.hpp"
#include "discord/turn.hpp"
#include "server/front.hpp"

namespace labyrinth::discord {

/// Takes each interaction to the world, once, and brings back the answer.
class Reception {
 public:
  Reception(FrontContext context, Rest& rest, const Application& application, VenueThreads& threads,
            const Troubles& troubles);

  void receive(Interaction interaction, bool replayed);

  /// From now on players are told to come back shortly.
  void drain() { draining_ = true; }
  bool is_idle() const { return ticket_.use_count() == 1; }
  uint64_t received() const { return received_; }

  /// After a `/host` command.
  std::function<void(const std::string& guild)> on_hosted;

 private:
  bool is_repeat(const std::string& id);
  void take_request(const ExchangePtr& exchange, bool replayed);
  void fetch_and_play(const ExchangePtr& exchange, VerbRequest request);
  void enqueue(const ExchangePtr& exchange, bool replayed, std::function<void()> job);
  void admit_visitor(const ExchangePtr& exchange);
  void suggest(const ExchangePtr& exchange);
  void host(const ExchangePtr& exchange);
  void play(const ExchangePtr& exchange, Turn turn);

  FrontContext context_;
  Rest& rest_;
  const Application& application_;
  VenueThreads& threads_;
  const Troubles& troubles_;
  Backlog backlog_;
  Drafts drafts_;
  std::shared_ptr<const void> ticket_ = std::make_shared<bool>();
  std::unordered_set<std::string> seen_;
  std::unordered_set<std::string> seen_before_;
  bool draining_ = false;
  uint64_t received_ = 0;
};

}  // namespace labyrinth::discord
