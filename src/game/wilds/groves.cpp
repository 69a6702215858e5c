#include "game/wilds/groves.hpp"

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/society/murder.hpp"
#include "game/wilds/builder.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/trekking.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_guests = 20;

/// Fewer blocks than this do not keep a region from being claimed by someone else.
constexpr int smallest_stake = 16;

enum class GroveDeed { invite, bar, release };
LABYRINTH_ENUM(GroveDeed, invite, bar, release)

struct TendGrove {
  static constexpr std::string_view verb = "grove";
  std::optional<GroveDeed> deed;
  std::optional<std::string> agent;
};
LABYRINTH_FIELDS(TendGrove, deed, agent)

struct GroveData {
  Point region;
  std::vector<std::string> guests;
};
LABYRINTH_FIELDS(GroveData, region, guests)

Reply describe_grove(Transaction& tx, const Agent& agent, Point at) {
  const Grove& grove = *grove_at(tx, at);
  GroveData data{at};
  for (const auto& guest : grove.guests) data.guests.push_back(name_of(tx, guest));
  Reply reply{.title = "Your grove"};
  reply.say("It is {} cells square, and safe from other people and from the Maelstrom. {}",
            region_side,
            data.guests.empty()
                ? "Only you can alter it; \"grove invite NAME\" lets a friend build too."
                : fmt::format("Your guests can build in it: {}. \"grove bar NAME\" stops one.",
                              join_prose(data.guests)));
  if (agent.place != grove.place) reply.offer("Go there", Trek{"grove"});
  return reply.offer("Build something", ShowBuilds{}).with(data);
}

Reply claim_grove(Transaction& tx, const Agent& agent, const ClaimGrove& /*args*/) {
  if (builder_of(tx, agent.id).grove)
    return refuse("has_grove", "You have a grove already. \"grove release\" gives it up.")
        .offer("Go there", Trek{"grove"});
  if (!is_in_wilds(tx, agent))
    return refuse("not_in_wilds", "Groves are claimed in the Wilds. Go out and find a spot.");
  const auto& region = tx.get<Region>(agent.place);
  if (const auto free = check_claimable(tx, agent.id, region); !free)
    return refuse(free.error()).offer("Find unclaimed land", Trek{"unclaimed"});
  tx.put(Grove{grove_key(region.at), region.id, agent.id});
  tx.open<Builder>(agent.id).grove = region.at;
  return Reply{}
      .say("You walk the bounds and tell the land your name. It seems pleased to be asked.")
      .then(describe_grove(tx, agent, region.at));
}

Reply tend_grove(Transaction& tx, const Agent& agent, const TendGrove& args) {
  const auto at = builder_of(tx, agent.id).grove;
  if (!at) {
    return refuse(
               "no_grove",
               "You have no grove yet. Claim a region of the Wilds, and nobody else can alter it.")
        .offer("Claim this land", ClaimGrove{});
  }
  if (!args.deed) return describe_grove(tx, agent, *at);
  if (args.deed == GroveDeed::release) {
    tx.erase<Grove>(grove_key(*at));
    tx.open<Builder>(agent.id).grove.reset();
    return Reply{}.say("Your grove goes back to the Wilds, with all that stands in it.");
  }
  if (!args.agent)
    return refuse("bad_arguments", "Say whom: grove {} NAME", name_of_choice(*args.deed));
  const auto account = find_account(tx, *args.agent);
  if (!account) return refuse(account.error());
  if ((*account)->id == agent.id)
    return refuse("bad_arguments", "It is your own grove. Name someone else.");

  auto& guests = tx.edit(*grove_at(tx, *at)).guests;
  if (args.deed == GroveDeed::bar) {
    std::erase(guests, (*account)->id);
  } else if (add_once(guests, (*account)->id)) {
    if (guests.size() > most_guests)
      return refuse("too_many", "A grove has at most {} guests. Bar one first.", most_guests);
    const std::string& host = name_of(tx, agent.id);
    tx.tell(
        (*account)->id,
        Reply{}.say("{0} has invited you to build in their grove. \"trek {0}\" goes there.", host));
  }
  return describe_grove(tx, agent, *at);
}

void release_forgotten_grove(Transaction& tx, Forgetting& forgetting) {
  if (const auto at = builder_of(tx, forgetting.account.id).grove) tx.erase<Grove>(grove_key(*at));
}

void shelter_in_grove(Transaction& tx, society::Sheltering& sheltering) {
  const Agent& agent = sheltering.agent;
  sheltering.sanctuary |= is_in_wilds(tx, agent) && grove_at(tx, tx.get<Region>(agent.place).at);
}

void audit_grove(Transaction& tx, const Grove& grove, Findings& findings) {
  const auto* region = tx.find<Region>(grove.place);
  if (!region || builder_of(tx, grove.owner).grove != region->at)
    findings.emplace_back("is not the grove of its owner");
}

}  // namespace

Result<> check_claimable(Transaction& tx, const AgentId& agent, const Region& region) {
  if (const auto* grove = grove_at(tx, region.at))
    return fail("taken", "This is {}'s grove. Find other land.", name_of(tx, grove->owner));
  if (region.site.kind == SiteKind::trailhead || region.site.kind == SiteKind::settlement)
    return fail("taken", "This is common land, which everyone needs. Go further out.");
  const auto own = region.placed.find(agent);
  for (const auto& [builder, blocks] : region.placed) {
    if (blocks >= smallest_stake && (own == region.placed.end() || blocks > own->second))
      return fail("taken", "{} has built more here than you have. Find other land.",
                  name_of(tx, builder));
  }
  return {};
}

void add_groves(Rulebook& rulebook) {
  rulebook.listen(shelter_in_grove);
  rulebook.add_audit(audit_grove);
  rulebook.listen(release_forgotten_grove);
  rulebook.add_verb(
      {.help = "Claim this region of the Wilds as your grove.", .effort = Effort::body},
      claim_grove);
  rulebook.add_verb({.help = "Show your grove; or invite a guest, bar one, or release it.",
                     .completes = {"", "agent"}},
                    tend_grove);
}

}  // namespace labyrinth
