#include "game/society/titles.hpp"

#include <ranges>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/agents/introducing.hpp"
#include "game/doors/naming.hpp"
#include "game/economy/loans.hpp"
#include "game/society/repute.hpp"

namespace labyrinth::society {
namespace {

struct TitleCard : Card {
  static constexpr std::string_view kind = "title", folder = "titles";

  Formula when;
  std::string hint;
  int credit = 5;

  void prepare(CardContext& context) const {
    if (when.empty()) context.error("when", "a title needs a condition");
    context.within("credit", credit, -1000, 1000);
  }
};
LABYRINTH_FIELDS_AFTER(TitleCard, Card, when, hint, credit)

struct Honours {
  static constexpr std::string_view kind = "honours";

  AgentId id;
  std::vector<CardId> titles;
  CardId borne;
};
LABYRINTH_FIELDS(Honours, id, titles, borne)

struct ShowTitles {
  static constexpr std::string_view verb = "titles";
  std::optional<std::string> title;
};
LABYRINTH_FIELDS(ShowTitles, title)

struct TitlesData {
  std::vector<std::string> titles;
};
LABYRINTH_FIELDS(TitlesData, titles)

const Honours& honours_of(Transaction& tx, const AgentId& agent) {
  static const Honours none;
  const auto* honours = tx.find<Honours>(agent);
  return honours ? *honours : none;
}

std::vector<const TitleCard*> titles_of(Transaction& tx, const AgentId& agent) {
  std::vector<const TitleCard*> cards;
  for (const auto& id : honours_of(tx, agent).titles) {
    if (const auto* card = tx.cards().find<TitleCard>(id)) cards.push_back(card);
  }
  return cards;
}

TitlesData titles_data(Transaction& tx, const AgentId& agent) {
  TitlesData data;
  for (const auto* card : titles_of(tx, agent)) data.titles.push_back(card->name);
  return data;
}

void review_titles(Transaction& tx, Reviewing& reviewing) {
  const AgentId& id = reviewing.agent.id;
  for (const auto* card : tx.cards().all<TitleCard>()) {
    if (contains(honours_of(tx, id).titles, card->id) || !tx.holds(card->when, id)) continue;
    auto& honours = tx.open<Honours>(id);
    honours.titles.push_back(card->id);
    if (!honours.borne) honours.borne = card->id;
    tx.tell(id, {.text = {std::string(trim(fmt::format("Eliza grants you a title: {}. {}",
                                                       card->name, card->description)))}});
    tx.emit(TitleGranted{id, *card});
  }
}

Reply bear_title(Transaction& tx, const Agent& agent, std::string_view text) {
  std::vector<Nameable> held;
  for (const auto* card : titles_of(tx, agent.id)) held.push_back({card->id, card->name});
  const auto id = pick_named(held, text, "unknown_title", "You hold no title called",
                             "\"titles\" alone lists those that you do.");
  if (!id) return refuse(id.error());
  tx.open<Honours>(agent.id).borne = *id;
  return Reply{}.say("You will be announced as {}, {}.", name_of(tx, agent.id),
                     tx.cards().find<TitleCard>(*id)->name);
}

Reply show_titles(Transaction& tx, const Agent& agent, const ShowTitles& args) {
  constexpr size_t most_offered = 4;
  constexpr size_t most_hints = 3;
  if (args.title) return bear_title(tx, agent, *args.title);
  tx.emit(Reviewing{agent});
  const Honours& honours = honours_of(tx, agent.id);
  Reply reply{.title = "Your titles"};
  const auto held = titles_of(tx, agent.id);
  for (const auto* card : std::views::reverse(held)) {
    reply.fields.push_back({capitalize(card->name), card->description});
    if (card->id != honours.borne && reply.actions.size() < most_offered)
      reply.offer("Go by " + card->name, ShowTitles{card->id.text});
  }
  if (held.empty()) reply.say("None yet. Eliza has a drawer full, and is watching.");
  std::vector<std::string> hints;
  for (const auto* card : tx.cards().all<TitleCard>()) {
    if (hints.size() < most_hints && !card->hint.empty() && !contains(honours.titles, card->id))
      hints.push_back(card->hint);
  }
  if (!hints.empty()) reply.say("She has one put by for anyone who {}.", join_prose(hints, "or"));
  return reply.with(titles_data(tx, agent.id));
}

void introduce_titles(Transaction& tx, Introducing& introducing) {
  const AgentId& id = introducing.agent.id;
  if (const auto* borne = tx.cards().find<TitleCard>(honours_of(tx, id).borne))
    introducing.reply.fields.push_back({"Title", capitalize(borne->name)});
  introducing.reply.with(titles_data(tx, id));
  if (id == tx.sender() && !tx.cards().all<TitleCard>().empty())
    introducing.reply.offer("Your titles", ShowTitles{});
}

void credit_titles(Transaction& tx, Crediting& crediting) {
  Coins worth = 0;
  for (const auto* card : titles_of(tx, crediting.agent)) worth += card->credit;
  crediting.credit += worth;
  if (worth > 0) crediting.reasons.emplace_back("your titles");
}

double title_fact(Transaction& tx, const AgentId& agent, std::string_view title) {
  return contains(honours_of(tx, agent).titles, CardId(title));
}

}  // namespace

size_t count_titles(Transaction& tx, const AgentId& agent) {
  return titles_of(tx, agent).size();
}

void add_titles(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<TitleCard>();
  rulebook.add_record<Honours>();
  rulebook.add_verb({.help = "The titles that Eliza has granted you; with a name, go by it."},
                    show_titles);
  rulebook.listen(review_titles);
  rulebook.listen(introduce_titles);
  rulebook.listen(credit_titles);
  rulebook.add_fact({"has_title", "title", "Whether Eliza has granted it, in any life."},
                    title_fact);
}

}  // namespace labyrinth::society
