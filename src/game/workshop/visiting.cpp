#include <algorithm>

#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/lingering.hpp"
#include "game/agents/looking.hpp"
#include "game/agents/next_steps.hpp"
#include "game/doors/passage.hpp"
#include "game/workshop/verbs.hpp"

// Going to penned venues, and who gets the credit there.
namespace labyrinth::workshop {
namespace {

struct PennedVenue {
  CardId id;
  std::string name;
  std::string author;
};
LABYRINTH_FIELDS(PennedVenue, id, name, author)

struct PennedVenuesData {
  std::vector<PennedVenue> venues;
};
LABYRINTH_FIELDS(PennedVenuesData, venues)

struct CreditData {
  std::string author;
};
LABYRINTH_FIELDS(CreditData, author)

Reply list_penned_venues(Transaction& tx, const Agent& agent) {
  constexpr size_t most_listed = 5;
  std::vector<const VenueCard*> venues;
  for (const VenueCard* venue : tx.cards().all<VenueCard>()) {
    if (!venue->is_trusted() && is_welcome(tx, agent.id, *venue)) venues.push_back(venue);
  }
  Reply reply{.title = "Places that players have written"};
  if (venues.empty())
    return reply.say("None yet. Yours could be the first.").offer("Write one", Pen{"venue"});
  reply.say("There {} {}. To go to anyone's: visit NAME.", venues.size() == 1 ? "is" : "are",
            venues.size());
  tx.dice(agent.id, Stream::cosmetic).shuffle(venues);
  venues.resize(std::min(venues.size(), most_listed));
  PennedVenuesData data;
  for (const VenueCard* venue : venues) {
    const auto& listed = data.venues.emplace_back(venue->id, venue->name, author_name(tx, *venue));
    reply.offer(fmt::format("{}, by {}", listed.name, listed.author), Visit{venue->id.text});
  }
  return reply.with(data);
}

/// Each visit to an author of several goes to the next.
Result<const VenueCard*> venue_to_visit(Transaction& tx, const Agent& agent,
                                        const std::string& text) {
  const auto account = find_account(tx, text);
  const AgentId author = account                       ? (*account)->id
                         : is_same_name(text, "Eliza") ? eliza_id
                                                       : AgentId();
  if (!author) {
    const auto venue = tx.cards().named<VenueCard>(text);
    if (venue && !(*venue)->is_trusted()) return venue;
    return std::unexpected(account.error());
  }
  auto venues = tx.cards().listed<VenueCard>("author:" + author.text);
  std::erase_if(venues, [](const VenueCard* each) { return each->is_trusted(); });
  if (venues.empty())
    return fail("no_venue", "{} has no venue in the world.", account ? (*account)->name : "Eliza");
  const auto here = std::ranges::find(venues, agent.venue, &VenueCard::id);
  return here == venues.end() || here + 1 == venues.end() ? venues.front() : *(here + 1);
}

Reply visit_venue(Transaction& tx, Agent& agent, const Visit& args) {
  if (!args.author) return list_penned_venues(tx, agent);
  if (auto veto = hindrance(tx, agent, Effort::travel)) return refuse(std::move(*veto));
  const auto venue = venue_to_visit(tx, agent, *args.author);
  if (!venue) return refuse(venue.error()).offer("Where can I visit?", Visit{});
  if (!is_welcome(tx, agent.id, **venue)) {
    return refuse(
        "unwelcome", "That venue is {}. See \"ceiling\" and \"mute\".",
        has_muted(tx, agent.id, (*venue)->origin.author)
            ? "by someone whom you have muted"
            : fmt::format("rated {}, above your ceiling", name_of_choice((*venue)->rating)));
  }
  leap_to(tx, agent, **venue);
  return Reply{}.say("You knock on the nearest door as a guest would, and it lets you in.");
}

void credit_venue(Transaction& tx, Describing& describing) {
  const VenueCard& venue = venue_card(tx.cards(), describing.agent.venue);
  if (!venue.origin.author) return;
  Reply& reply = describing.reply;
  if (!is_welcome(tx, describing.agent.id, venue)) {
    reply.title = "A Curtained Room";
    reply.text = {"You have chosen not to see this place, and it politely does not see you."};
    reply.image.reset();
    return;
  }
  const std::string author = author_name(tx, venue);
  reply.say("Penned by {}.", author).with(CreditData{author});
}

void suggest_writing(Transaction& tx, Suggesting& suggesting) {
  const Agent& agent = suggesting.agent;
  const VenueCard& venue = venue_card(tx.cards(), agent.venue);
  const bool inspiring = venue.origin.author || venue.id == home_venue(tx.cards()).id;
  if (!inspiring || !agent.elsewhere.empty()) return;
  if (venue.origin.author == agent.id) {
    suggesting.suggest(Urgency::later, "Edit this venue", Derive{venue.id.text});
  } else {
    suggesting.suggest(Urgency::later, "Write a place of your own", Pen{});
  }
}

void offer_the_dead_a_pen(Transaction& /*tx*/, Lingering& lingering) {
  lingering.reply.offer("Write a place of your own", Pen{});
}

double in_penned_fact(Transaction& tx, const AgentId& agent, std::string_view /*argument*/) {
  return venue_card(tx.cards(), tx.get<Agent>(agent).venue).origin.author ? 1 : 0;
}

}  // namespace

void add_visits(Rulebook& rulebook) {
  rulebook.add_fact({"in_penned_venue", "", "Whether a player or Eliza wrote this venue."},
                    in_penned_fact);
  rulebook.add_verb(
      {.help = "Go straight to the venue that someone has penned. Alone, it lists some.",
       .completes = {"agent"}},
      visit_venue);
  rulebook.listen(credit_venue);
  rulebook.listen(suggest_writing);
  rulebook.listen(offer_the_dead_a_pen);
}

}  // namespace labyrinth::workshop
