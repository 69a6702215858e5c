#include "game/chat/panel.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/breath.hpp"

namespace labyrinth {
namespace {

std::string panel_key(const AgentId& agent, int slot) {
  return fmt::format("{}/{}", agent.text, slot);
}

std::string whereabouts(Transaction& tx, const Agent& agent, const VenueCard& venue) {
  const std::string& name = name_of(tx, agent.id);
  if (!agent.elsewhere.empty()) return fmt::format("{} · {}", name, agent.elsewhere);
  std::string here = fmt::format("{} · {}", name, venue.name);
  const BreathLeft breath = breath_left(tx, agent.id);
  if (breath.free > 0 || breath.now == breath.max) return here;
  return fmt::format("{} · breath {} of {}", here, breath.now, breath.max);
}

/// Anyone's reply may quote an erased account's words. Its buttons go on working.
void fade_panel(Transaction& /*tx*/, Panel& panel, const Redaction& redaction) {
  std::vector<Action> actions = std::move(panel.reply.actions);
  for (Action& each : actions) {
    each.label = "…";
    if (redaction.mentions(each.line)) each.line = "look";
  }
  panel.reply = {.text = {"This page has faded."}, .actions = std::move(actions)};
  panel.footer.clear();
  panel.pressed.clear();
}

}  // namespace

const Panel* panel_now(Transaction& tx, const AgentId& agent, int slot, int64_t serial) {
  const auto* panels = tx.find<Panels>(agent);
  if (!panels || slot < 0 || slot >= std::ssize(panels->opened)) return nullptr;
  if (serial < panels->opened[static_cast<size_t>(slot)]) return nullptr;
  return tx.find<Panel>(panel_key(agent, slot));
}

const Panel* latest_panel(Transaction& tx, const AgentId& agent) {
  const auto* panels = agent ? tx.find<Panels>(agent) : nullptr;
  if (!panels) return nullptr;
  const auto slot = std::ranges::max_element(panels->latest) - panels->latest.begin();
  return tx.find<Panel>(panel_key(agent, static_cast<int>(slot)));
}

Panel& show_panel(Transaction& tx, const AgentId& agent, Reply reply, const Panel* replaced) {
  auto& panels = tx.open<Panels>(agent);
  panels.opened.resize(Panels::most_kept);
  panels.latest.resize(Panels::most_kept);
  const auto stalest = std::ranges::min_element(panels.latest) - panels.latest.begin();
  const int slot = replaced ? replaced->slot : static_cast<int>(stalest);
  panels.latest[static_cast<size_t>(slot)] = ++panels.shown;
  if (!replaced) panels.opened[static_cast<size_t>(slot)] = panels.shown;

  // A message that is rewritten at each choice has no earlier passage to name the scene.
  if (!reply.title) reply.title = unless_empty(std::string(reply.data["scene"]["name"].text()));
  // Only a picture is drawn from the data, which can be most of a reply.
  if (!reply.picture) reply.data = Value::Object{};
  const auto& body = tx.get<Agent>(agent);
  const VenueCard& venue = venue_card(tx.cards(), body.venue);
  return tx.put(Panel{panel_key(agent, slot), slot, panels.shown, body.place, std::move(reply),
                      venue.color, whereabouts(tx, body, venue)});
}

void add_panels(Rulebook& rulebook) {
  rulebook.add_record<Panel>();
  rulebook.add_record<Panels>();
  add_scrub<Panel, fade_panel>(rulebook);
}

}  // namespace labyrinth
