#include "game/towns/guide.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/next_steps.hpp"
#include "game/doors/exploring.hpp"
#include "game/doors/roomsets.hpp"
#include "game/doors/travel.hpp"
#include "game/towns/memories.hpp"
#include "game/towns/quests.hpp"
#include "game/towns/wayfinding.hpp"

namespace labyrinth {
namespace {

class Guide {
 public:
  Guide(Transaction& tx, Suggesting& suggesting)
      : tx_(tx),
        agent_(suggesting.agent),
        actions_(suggesting.actions),
        atlas_(tx, agent_.id),
        chart_(atlas_.chart()) {}

  void advise() {
    const auto quests = open_quests(tx_, agent_.id);
    for (const auto& quest : quests) {
      if (quest.stage->venue == agent_.venue)
        actions_.emplace(Urgency::story, stage_action(tx_, agent_, quest));
    }
    if (!chart_.memory) lead_to_memories();
    for (const auto& quest : quests) lead_to(quest.stage->venue);
    if (!has_way_on()) lead_onward();
    if (!quests.empty()) actions_.emplace(Urgency::later, action("Quests", ShowQuests{}));
  }

 private:
  /// Whether exploring, or better, has been suggested.
  bool has_way_on() const { return actions_.contains(Urgency::onward) || has_led_; }

  void follow(const std::optional<Waymark>& way) {
    if (!way) return;
    actions_.emplace(way->is_sure ? Urgency::story : Urgency::onward, way->action);
    has_led_ = true;
  }

  void lead_to_memories() {
    for (const auto* memory : memories_in_hand(tx_, agent_.id)) {
      const CardId& prize = memory->temple ? memory->temple : memory->town;
      if (!contains(chart_.recalled, prize)) {
        follow(way_into(atlas_, agent_, *memory));
      } else if (agent_.venue == memory->town) {
        actions_.emplace(Urgency::later, way_into(atlas_, agent_, *memory)->action);
      }
    }
  }

  void lead_to(const CardId& goal) {
    auto way = way_towards(atlas_, agent_, goal);
    // What lies outside a Memory can wait until it has been seen.
    if (way && chart_.memory && !atlas_.route(agent_.venue, goal)) way->is_sure = false;
    follow(way);
  }

  void lead_onward() {
    if (auto next = step_beyond_these_doors()) actions_.emplace(Urgency::onward, std::move(*next));
  }

  std::optional<Action> step_beyond_these_doors() const {
    const Catalogue& cards = tx_.cards();
    if (chart_.memory) return action("Leave the Memory, and go Home", GoHome{});
    const CardId& home = home_venue(cards).id;
    if (agent_.venue != home && !route_to_novelty(atlas_, home).empty())
      return action("Go Home, and explore from there", GoHome{});

    const auto played_out = [&](const CardId& roomset) { return is_played_out(atlas_, roomset); };
    const bool has_room = std::ssize(chart_.roomsets) < slots_of(cards, chart_) ||
                          std::ranges::any_of(chart_.roomsets, played_out);
    for (const auto& [roomset, name] : found_roomsets(cards, chart_)) {
      if (has_room && !contains(chart_.roomsets, roomset) && !played_out(roomset))
        return way_to_plug(atlas_, agent_, roomset);
    }
    // Another deal helps only if this one has dealt something.
    const auto is_plugged_room = [&](const auto& room) {
      return contains(chart_.roomsets, venue_card(cards, room.first).roomset);
    };
    if (std::ranges::all_of(chart_.roomsets, played_out) ||
        std::ranges::none_of(chart_.rooms, is_plugged_room)) {
      return std::nullopt;
    }
    return way_to_shuffle(atlas_, agent_);
  }

  Transaction& tx_;
  const Agent& agent_;
  std::multimap<Urgency, Action>& actions_;
  Atlas atlas_;
  const Chart& chart_;
  bool has_led_ = false;
};

void suggest_the_way(Transaction& tx, Suggesting& suggesting) {
  if (suggesting.agent.elsewhere.empty() && !hindrance(tx, suggesting.agent, Effort::travel))
    Guide(tx, suggesting).advise();
}

}  // namespace

void add_guide(Rulebook& rulebook) {
  rulebook.listen(suggest_the_way);
}

}  // namespace labyrinth
