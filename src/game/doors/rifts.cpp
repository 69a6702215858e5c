#include "game/doors/rifts.hpp"

#include <algorithm>

#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/doors/passage.hpp"

namespace labyrinth {
namespace {

/// A venue's rifts. One that has closed is passed over, and dropped when the next opens.
struct VenueRifts {
  static constexpr std::string_view kind = "rifts";
  static constexpr size_t most = 3;

  CardId id;
  std::vector<RiftMouth> mouths;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(PlaceId(id))); }
};
LABYRINTH_FIELDS(VenueRifts, id, mouths)

struct RiftsData {
  std::vector<CardId> rifts;
};
LABYRINTH_FIELDS(RiftsData, rifts)

std::vector<RiftMouth> mouths_kept(Transaction& tx, const CardId& venue) {
  const auto* stored = tx.find<VenueRifts>(venue);
  auto mouths = stored ? stored->mouths : std::vector<RiftMouth>{};
  std::erase_if(mouths, [&](const RiftMouth& mouth) { return mouth.closes <= tx.now(); });
  return mouths;
}

Result<> check_room_for_rift(Transaction& tx, const VenueCard& venue, const VenueCard& far) {
  if (venue.personal)
    return fail("no_rift", "No rift can open in {}, which is each agent's own.", venue.name);
  const auto mouths = mouths_kept(tx, venue.id);
  if (mouths.size() < VenueRifts::most ||
      std::ranges::find(mouths, far.id, &RiftMouth::to) != mouths.end()) {
    return {};
  }
  return fail("no_rift", "{} will not bear another rift until one closes.", venue.name);
}

void open_mouth(Transaction& tx, const VenueCard& venue, const VenueCard& far, Time closes) {
  auto& mouths = tx.put(VenueRifts{venue.id, mouths_kept(tx, venue.id)}).mouths;
  if (const auto open = std::ranges::find(mouths, far.id, &RiftMouth::to); open != mouths.end()) {
    open->closes = std::max(open->closes, closes);
    return;
  }
  mouths.push_back({far.id, closes});
  tx.notify({.text = fmt::format("The air comes unstitched. A rift opens on {}.", far.name),
             .channel = channel_of(PlaceId(venue.id)),
             .except = tx.sender()});
}

void describe_rifts(Transaction& tx, Describing& describing) {
  RiftsData data;
  for (const auto& [to, closes] : rifts_in(tx, describing.agent.venue)) {
    describing.reply.say("A rift hangs in the air, with {} on its other side. It will close in {}.",
                         venue_card(tx.cards(), to).name, in_words(closes - tx.now()));
    data.rifts.push_back(to);
  }
  if (!data.rifts.empty()) describing.reply.with(data);
}

void suggest_rifts(Transaction& tx, Suggesting& suggesting) {
  if (!suggesting.agent.elsewhere.empty()) return;
  int number = 0;
  for (const auto& mouth : rifts_in(tx, suggesting.agent.venue)) {
    suggesting.suggest(Urgency::later, "Cross the rift to " + venue_card(tx.cards(), mouth.to).name,
                       CrossRift{++number});
  }
}

void audit_rifts(Transaction& tx, const VenueRifts& rifts, Findings& findings) {
  const auto leads_back = [&](const RiftMouth& near) {
    const auto* far = tx.find<VenueRifts>(near.to);
    return far && std::ranges::find(far->mouths, rifts.id, &RiftMouth::to) != far->mouths.end();
  };
  if (!std::ranges::all_of(mouths_kept(tx, rifts.id), leads_back))
    findings.emplace_back("has a rift with only one end");
}

}  // namespace

Result<> open_rift(Transaction& tx, const VenueCard& one, const VenueCard& other,
                   std::optional<Duration> lasting) {
  if (one.id == other.id) return fail("no_rift", "A rift needs two different places.");
  if (auto room = check_room_for_rift(tx, one, other); !room) return room;
  if (auto room = check_room_for_rift(tx, other, one); !room) return room;
  const Time closes = tx.now() + lasting.value_or(tx.rules<RiftRules>().rift_lifetime);
  open_mouth(tx, one, other, closes);
  open_mouth(tx, other, one, closes);
  return {};
}

std::vector<RiftMouth> rifts_in(Transaction& tx, const CardId& venue) {
  auto mouths = mouths_kept(tx, venue);
  std::erase_if(mouths, [&](const auto& mouth) { return !tx.cards().find<VenueCard>(mouth.to); });
  return mouths;
}

Reply cross_rift(Transaction& tx, Agent& agent, const CrossRift& args) {
  const auto mouths = rifts_in(tx, agent.venue);
  if (mouths.empty()) return refuse("no_rift", "No rift is open here. There are always the doors.");
  const int number = args.rift.value_or(1);
  if (number < 1 || number > std::ssize(mouths))
    return refuse("no_rift", "The rifts here are numbered 1 to {}.", mouths.size());
  leap_to(tx, agent, venue_card(tx.cards(), mouths[static_cast<size_t>(number - 1)].to), Way::door);
  return Reply{}.say("You hold your breath and step through. For a moment you are very thin.");
}

void add_rifts(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<RiftRules>();
  rulebook.add_audit(audit_rifts);
  rulebook.add_verb({.help = "Step through a rift, by its number.", .effort = Effort::travel},
                    cross_rift);
  rulebook.listen(describe_rifts);
  rulebook.listen(suggest_rifts);
}

}  // namespace labyrinth
