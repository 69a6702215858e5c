#include "engine/rulebook.hpp"

#include <ranges>

#include "engine/dispatch.hpp"
#include "engine/own_records.hpp"
#include "engine/timers.hpp"

namespace labyrinth {
namespace {

void audit_timer(Transaction& tx, const Timer& timer, Findings& findings) {
  const auto invocation = tx.rulebook().verbs.parse(
      {.verb = timer.verb, .args = timer.args, .vouched = Permission::system});
  if (!invocation) findings.push_back("cannot fire: " + invocation.error().message);
}

}  // namespace

Rulebook::Rulebook() {
  add_record<DiceCounts>();
  add_record<Tidings>();
  add_record<Requests>();
  add_record<RememberedReply>();
  add_audit(audit_timer);
  listen(forget_old_requests);
}

void Rulebook::add_fact(FactSpec spec, Fact fact) {
  facts_[spec.name] = fact;
  vocabulary.add_fact(std::move(spec));
}

const Rulebook::Takeover* Rulebook::takeover_of(Transaction& tx, const Verb& verb) const {
  const auto found = takeovers_.find(verb.args);
  if (found == takeovers_.end()) return nullptr;
  for (const auto& each : std::views::reverse(found->second)) {
    if (each.applies(tx)) return &each;
  }
  return nullptr;
}

void Rulebook::dispatch(const void* tag, Transaction& tx, void* event) const {
  const auto found = listeners_.find(tag);
  if (found == listeners_.end()) return;
  for (const auto& listener : found->second) listener(tx, event);
}

double Rulebook::read_fact(Transaction& tx, const AgentId& agent, std::string_view fact,
                           std::string_view argument) const {
  const auto found = facts_.find(fact);
  return found == facts_.end() ? 0 : found->second(tx, agent, argument);
}

}  // namespace labyrinth
