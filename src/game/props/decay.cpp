#include "game/props/decay.hpp"

#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/props/words.hpp"

namespace labyrinth {
namespace {

struct Weather {
  static constexpr std::string_view verb = "timer.weather";
  PropId prop;
};
LABYRINTH_FIELDS(Weather, prop)

struct Reclaim {
  static constexpr std::string_view verb = "timer.reclaim";
};
LABYRINTH_NO_FIELDS(Reclaim)

Reply weather(Transaction& tx, const Weather& args) {
  if (const auto* prop = tx.find<Prop>(args.prop); prop && prop->place) return_to_pool(tx, *prop);
  return {};
}

Reply reclaim(Transaction& tx, const Agent& agent, const Reclaim& /*args*/) {
  const Duration left = agent.last_active + tx.rules<PropRules>().prop_lifetime - tx.now();
  if (left > Duration(0)) {
    schedule(tx, agent.id, left, agent.id, Reclaim{});
    return {};
  }
  tx.emit(Absent{agent});
  std::vector<std::string> names;
  for (const auto* prop : carried_by(tx, agent.id)) {
    const PropCard& card = card_of(tx, *prop);
    if (!card.count || prop->copy) continue;
    names.push_back(the(card));
    tx.edit(*prop).memento = true;
    tx.edit(*prop).bound = false;
    tx.edit(*prop).pledged = false;
  }
  if (!names.empty()) {
    tx.tell(agent.id, Reply{}.say("While you were away, {} went back to the world for others to "
                                  "find. You keep a memento.",
                                  join_prose(names)));
  }
  return {};
}

void audit_weathering(Transaction& tx, const Prop& prop, Findings& findings) {
  if (prop.place && !timer_of<Weather>(tx, prop.id))
    findings.emplace_back("will lie there for ever");
}

}  // namespace

void start_weathering(Transaction& tx, const Prop& prop) {
  schedule(tx, prop.id, tx.rules<PropRules>().prop_lifetime, {}, Weather{prop.id});
}

void stop_weathering(Transaction& tx, const Prop& prop) {
  cancel<Weather>(tx, prop.id);
}

void watch_for_absence(Transaction& tx, const AgentId& holder) {
  if (timer_of<Reclaim>(tx, holder)) return;
  schedule(tx, holder, tx.rules<PropRules>().prop_lifetime, holder, Reclaim{});
}

void add_decay(Rulebook& rulebook) {
  rulebook.add_verb({.permission = Permission::system}, weather);
  rulebook.add_verb({.permission = Permission::system}, reclaim);
  rulebook.add_audit(audit_weathering);
}

}  // namespace labyrinth
