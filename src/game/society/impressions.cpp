#include "game/society/impressions.hpp"

#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/agents/character.hpp"
#include "game/scenes/functions.hpp"
#include "game/towns/meeting.hpp"

namespace labyrinth::society {
namespace {

struct ImpressionCard : Card {
  static constexpr std::string_view kind = "impression", folder = "impressions";

  Formula when;
  std::vector<std::string> lines;  ///< Each follows the person's name.

  void prepare(CardContext& context) const {
    if (lines.empty()) context.error("lines", "an impression needs at least one");
  }
};
LABYRINTH_FIELDS_AFTER(ImpressionCard, Card, when, lines)

double seems_fact(Transaction& tx, const AgentId& agent, std::string_view words) {
  return ('-' + slug(tx.get<Character>(agent).bearing) + '-').contains('-' + slug(words) + '-');
}

void make_impression(Transaction& tx, FirstMeeting& meeting) {
  // Not everyone, or a life would be one long remark about its height.
  constexpr double chance_of_remarking = 40;
  const AgentId& id = meeting.agent.id;
  auto cards = tx.cards().all<ImpressionCard>();
  std::erase_if(cards, [&](const auto* card) { return !tx.holds(card->when, id); });
  if (cards.empty()) return;
  Dice& dice = tx.dice(id, Stream::cosmetic);
  if (dice.chance(chance_of_remarking))
    meeting.impression.say("{} {}", capitalize(meeting.person.name),
                           dice.pick(dice.pick(cards)->lines));
}

void call_seems(Transaction& tx, CallingInk& calling) {
  if (calling.name == "seems")
    calling.result = ink::Value(seems_fact(tx, calling.call.agent.id, calling.call.text(0)) != 0);
}

}  // namespace

void add_impressions(Rulebook& rulebook) {
  const std::string help = "Whether this life's physique or voice has the word in it.";
  rulebook.vocabulary.add_kind<ImpressionCard>();
  rulebook.vocabulary.add_function({"seems", 1, help});
  rulebook.add_fact({"seems", "word", help}, seems_fact);
  rulebook.listen(make_impression);
  rulebook.listen(call_seems);
}

}  // namespace labyrinth::society
