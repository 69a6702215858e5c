#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/accounts/muting.hpp"
#include "game/agents/unmasking.hpp"
#include "game/care/verbs.hpp"
#include "game/places/venue_card.hpp"

// What players choose for themselves: a ceiling, whom to mute, whom to bring along.
namespace labyrinth::care {
namespace {

struct SetCeiling {
  static constexpr std::string_view verb = "ceiling";
  std::optional<Rating> rating;
};
LABYRINTH_FIELDS(SetCeiling, rating)

struct Unmute {
  static constexpr std::string_view verb = "unmute";
  std::string agent;
};
LABYRINTH_FIELDS(Unmute, agent)

struct Invite {
  static constexpr std::string_view verb = "invite";
};
LABYRINTH_NO_FIELDS(Invite)

struct CeilingData {
  Rating ceiling = Rating::teen;
};
LABYRINTH_FIELDS(CeilingData, ceiling)

struct InviteData {
  std::string link;
};
LABYRINTH_FIELDS(InviteData, link)

Reply set_ceiling(Transaction& tx, const SetCeiling& args) {
  const Rating highest = tx.rules<RatingRules>().rating_ceiling;
  if (args.rating > highest)
    return refuse("above_ceiling", "This world has nothing rated above {}.",
                  name_of_choice(highest));
  if (args.rating) tx.open<Boundaries>(tx.sender()).ceiling = *args.rating;
  const Rating ceiling = ceiling_of(tx, tx.sender());
  Reply reply;
  reply.say("You meet cards rated up to “{}”.", name_of_choice(ceiling));
  for (const Rating each : {Rating::everyone, Rating::teen, Rating::mature}) {
    if (each != ceiling && each <= highest)
      reply.offer(fmt::format("Up to {}", name_of_choice(each)), SetCeiling{each});
  }
  return reply.with(CeilingData{ceiling});
}

Reply list_muted(Transaction& tx) {
  constexpr size_t most_offered = 5;
  const auto* own = tx.find<Boundaries>(tx.sender());
  std::vector<std::string> names = own ? own->muted_masks : std::vector<std::string>();
  for (const AgentId& id : own ? own->muted : std::vector<AgentId>())
    names.push_back(name_of(tx, id));
  if (names.empty())
    return Reply{}.say(
        "You have muted nobody. \"mute NAME\" hides someone's words and cards from you.");
  Reply reply;
  for (const auto& name : std::span(names).first(std::min(names.size(), most_offered)))
    reply.offer("Unmute " + name, Unmute{name});
  return reply.say("You have muted {}.", join_prose(names));
}

Reply mute_agent(Transaction& tx, const Mute& args) {
  if (!args.agent) return list_muted(tx);
  const auto account = find_account(tx, *args.agent);
  const bool is_mask = is_known_mask(tx, *args.agent);
  if (!account && !is_mask) return refuse(account.error());
  if (account && (*account)->id == tx.sender())
    return refuse("yourself", "Many have wished to. Name someone else.");
  auto& own = tx.open<Boundaries>(tx.sender());
  if (account) add_once(own.muted, (*account)->id);
  if (is_mask) add_once(own.muted_masks, fold(*args.agent));
  if (own.muted.size() + own.muted_masks.size() > Boundaries::most_muted)
    return refuse("too_many", "You can mute {} at once. Unmute someone first.",
                  Boundaries::most_muted);
  return Reply{}
      .say("You will not hear {}, or be led to their cards. They are not told.",
           account ? (*account)->name : *args.agent)
      .offer("Undo that", Unmute{*args.agent});
}

Reply unmute_agent(Transaction& tx, const Unmute& args) {
  auto& own = tx.open<Boundaries>(tx.sender());
  const auto is_meant = [&](const AgentId& id) {
    return id.text == args.agent || is_same_name(name_of(tx, id), args.agent);
  };
  if (std::erase_if(own.muted, is_meant) + std::erase(own.muted_masks, fold(args.agent)) == 0)
    return refuse("not_muted", "You have not muted {}.", args.agent).offer("Whom have I?", Mute{});
  return Reply{}.say("You will hear them again.");
}

void tune_out_muted(Transaction& tx, View& view) {
  const auto* own = tx.find<Boundaries>(view.agent);
  if (!own) return;
  for (const AgentId& speaker : own->muted) view.channels.push_back(muting_of(speaker));
  for (const auto& mask : own->muted_masks) view.channels.push_back(muting_of_mask(mask));
}

Reply invite_friend(Transaction& tx, const Invite& /*args*/) {
  const std::string& address = tx.setting().address;
  if (address.empty())
    return refuse("not_served",
                  "Nobody else can reach this world. Host it with \"labyrinth serve\".");
  const auto& venues = tx.cards().listed<VenueCard>("author:" + tx.sender().text);
  const std::string link =
      venues.empty() ? address : fmt::format("{}/#visit={}", address, tx.sender().text);
  Reply reply{.title = "Bring a friend"};
  reply.say("Send them this. They need only a browser and a name: {}", link);
  if (!venues.empty()) reply.say("It leads straight to {}.", venues.front()->name);
  if (address.starts_with("http://"))
    reply.say("Unless the host has given the world a public address, it works only close to home.");
  return reply.with(InviteData{link});
}

}  // namespace

void add_comforts(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Choose the highest rating of the cards that you meet."}, set_ceiling);
  rulebook.add_verb({.help = "Stop hearing a player or a ghost, and meeting their cards.",
                     .completes = {"agent"}},
                    mute_agent);
  rulebook.add_verb({.help = "Hear someone again.", .completes = {"agent"}}, unmute_agent);
  rulebook.add_verb({.help = "Get a link that brings a friend into this world."}, invite_friend);
  rulebook.listen(tune_out_muted);
}

}  // namespace labyrinth::care
