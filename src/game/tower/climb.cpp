#include "game/tower/climb.hpp"

#include "base/lists.hpp"
#include "game/floors/zone_card.hpp"
#include "game/tower/bearings.hpp"

namespace labyrinth::climbing {
namespace {

void audit_climb(Transaction& tx, const Climb& climb, Findings& findings) {
  if (climb.members.empty()) findings.emplace_back("has no members");
  for (const auto& member : climb.members) {
    const auto* climber = tx.find<Climber>(climber_key(member, climb.stakes == Stakes::dream));
    if (!climber || climber->climb != climb.id) findings.emplace_back("has lost a member");
  }
}

void audit_climber(Transaction& tx, const Climber& climber, Findings& findings) {
  const auto* climb = tx.find<Climb>(climber.climb);
  const auto* floor = climb ? tx.find<StoredFloor>(plan_key(*climb, climber.floor)) : nullptr;
  if (!floor || !tx.find<Kit>(climber.id) || !tx.find<Tally>(climber.id) ||
      !tx.find<Landing>(landing_key(climber.climb, climber.floor))) {
    findings.emplace_back("lacks a part of its climb");
    return;
  }
  if (!contains(climb->members, climber.agent)) findings.emplace_back("is no member of its climb");
  const Terrain terrain = floor->plan.at(climber.timeline, climber.body.point());
  if (!is_open(terrain) && terrain != Terrain::furniture)
    findings.emplace_back("stands where nobody can");
  if (!climber.suspended && tx.get<Agent>(climber.agent).elsewhere.empty())
    findings.emplace_back("is climbing, but its agent is not");
}

void audit_kit(Transaction& tx, const Kit& kit, Findings& findings) {
  if (!tx.find<Climber>(kit.id)) findings.emplace_back("has no climber");
  if (std::ranges::count_if(kit.parts, &Part::fitted) > std::ssize(kit.slots))
    findings.emplace_back("has more parts fitted than slots");
}

void audit_landing(Transaction& tx, const Landing& landing, Findings& findings) {
  if (!tx.find<Climb>(landing.id.substr(0, landing.id.find('/'))))
    findings.emplace_back("outlived its climb");
}

}  // namespace

void Climber::show_on(std::set<Channel>& channels) const {
  channels.insert({channel_of(agent), fray_key(climb, floor, timeline)});
}

const Mastery& mastery_of(Transaction& tx, const AgentId& agent) {
  static const Mastery none;
  const auto* mastery = tx.find<Mastery>(agent);
  return mastery ? *mastery : none;
}

std::string climber_key(const AgentId& agent, bool dream) {
  return dream ? agent.text + "/dream" : agent.text;
}

const Climber* active_climber(Transaction& tx, const AgentId& agent) {
  const auto* body = tx.find<Agent>(agent);
  if (!body || body->elsewhere.empty()) return nullptr;
  if (const auto* climber = tx.find<Climber>(agent); climber && !climber->suspended) return climber;
  return tx.find<Climber>(climber_key(agent, true));
}

std::string address_key(const FloorAddress& address) {
  return address.branch
             ? fmt::format("{}.{}.{}", address.depth, address.branch.text, address.storey)
             : std::to_string(address.depth);
}

std::string plan_key(const Climb& climb, const FloorAddress& address) {
  // Only the Tower's floors are worth sharing; the others go when their climb does.
  return landing_key(climb.stakes == Stakes::life ? climb.plans : climb.id, address);
}

std::string landing_key(std::string_view climb, const FloorAddress& address) {
  return fmt::format("{}/{}", climb, address_key(address));
}

std::string fray_key(std::string_view climb, const FloorAddress& address, int timeline) {
  return fmt::format("climb:{}/{}/{}", climb, address_key(address), timeline);
}

std::string floor_name(const Catalogue& cards, const CardId& tower, const FloorAddress& address) {
  if (const auto* branch = cards.find<BranchCard>(address.branch)) return branch->name;
  const Storey* storey = storey_at(cards, tower_card(cards, tower), address);
  const auto* zone = storey ? cards.find<ZoneCard>(storey->zone) : nullptr;
  return zone ? zone->name : "A forgotten floor";
}

const TowerCard& tower_card(const Catalogue& cards, const CardId& id) {
  static const TowerCard placeholder{{.name = "A faded tower"}};
  const auto* card = cards.find<TowerCard>(id);
  return card ? *card : placeholder;
}

void add_climb_records(Rulebook& rulebook) {
  rulebook.add_audit(audit_climb);
  rulebook.add_audit(audit_climber);
  rulebook.add_audit(audit_kit);
  rulebook.add_audit(audit_landing);
  rulebook.add_record<Tally>();
  rulebook.add_record<Recollection>();
  rulebook.add_record<StoredFloor>();
  rulebook.add_record<Warden>();
  rulebook.add_record<Litter>();
  rulebook.add_record<Mastery>();
  rulebook.add_record<Glimpse>();
  rulebook.add_record<Bearings>();
}

}  // namespace labyrinth::climbing
