#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/agents/agent.hpp"
#include "game/eliza/commissions.hpp"
#include "game/eliza/desk.hpp"
#include "game/eliza/fragment_cards.hpp"
#include "game/eliza/verbs.hpp"

namespace labyrinth::eliza {
namespace {

constexpr size_t longest_wish = 200;
constexpr Duration requests_counted_for = std::chrono::days(1);

struct ThemeShare {
  CardId id;
  std::string name;
  double share = 0;
};
LABYRINTH_FIELDS(ThemeShare, id, name, share)

struct ElizaData {
  std::vector<ThemeShare> themes;
};
LABYRINTH_FIELDS(ElizaData, themes)

Reply introduce_eliza(Transaction& tx) {
  ElizaData data;
  double total = 0;
  for (const ThemeCard* theme : tx.cards().all<ThemeCard>()) {
    data.themes.push_back({theme->id, theme->name, learned_weight(tx, ThemeCard::kind, theme->id)});
    total += data.themes.back().share;
  }
  std::ranges::stable_sort(data.themes, std::greater(), &ThemeShare::share);
  std::vector<std::string> names;
  for (ThemeShare& theme : data.themes) {
    theme.share /= total;
    if (names.size() < 3) names.push_back(theme.name);
  }
  return Reply{.title = "Eliza's Desk"}
      .say(
          "“I do take requests,” says Eliza. “A story, a place or a thing. Lately I have been "
          "thinking about {}.”",
          join_prose(names))
      .say("Ask in your own words: eliza a story about {}. Then applaud or heckle, and she learns.",
           names.front())
      .offer("Ask for a story", AskEliza{"story"})
      .offer("Ask for a place", AskEliza{"place"})
      .offer("Ask for a thing", AskEliza{"thing"})
      .with(data);
}

/// The first word that names a form decides it, and is no part of the wish.
Brief brief_from(std::string_view words, const Agent& agent) {
  constexpr std::pair<std::string_view, Form> forms[] = {
      {"story", Form::scene}, {"scene", Form::scene}, {"tale", Form::scene}, {"place", Form::venue},
      {"venue", Form::venue}, {"room", Form::venue},  {"thing", Form::prop}, {"prop", Form::prop}};
  constexpr std::string_view preamble[] = {"a", "an", "me", "tell", "write", "make", "please"};
  Brief brief{.venue = agent.venue};
  bool is_decided = false;
  std::vector<std::string> subject;
  for (const auto word : split(words, ' ')) {
    const std::string plain = slug(word);
    const auto* form = std::ranges::find(forms, plain, &std::pair<std::string_view, Form>::first);
    if (!is_decided && form != std::end(forms)) {
      brief.form = form->second;
      is_decided = true;
    } else if (!subject.empty() || !contains(preamble, plain)) {
      subject.emplace_back(word);
    }
  }
  brief.wish = join(subject, " ");
  return brief;
}

Result<> count_request(Transaction& tx, const AgentId& patron) {
  const int allowed = tx.rules<ElizaRules>().eliza_requests;
  if (allowed == 0) return fail("eliza_off", "Eliza takes no requests in this world.");
  if (tx.find<Commission>(patron))
    return fail("eliza_busy", "Eliza is still writing your last. You will be told.");
  auto& asked = tx.open<Patron>(patron).asked;
  std::erase_if(asked, [&](Time at) { return tx.now() - at >= requests_counted_for; });
  if (std::ssize(asked) >= allowed) {
    return fail("eliza_busy", "“Others are waiting,” says Eliza. Ask again in {}, or \"pen\" it.",
                in_words(asked.front() + requests_counted_for - tx.now()));
  }
  asked.push_back(tx.now());
  return {};
}

Reply ask_eliza(Transaction& tx, const Agent& agent, const AskEliza& args) {
  if (const auto writes = check_she_writes(tx); !writes) return refuse(writes.error());
  if (!args.wish) return introduce_eliza(tx);
  if (code_points(*args.wish).size() > longest_wish)
    return refuse("too_long", "Eliza stops listening after {} letters.", longest_wish);
  if (const auto counted = count_request(tx, agent.id); !counted) return refuse(counted.error());
  const Brief brief = brief_from(on_one_line(tidy_text(*args.wish)), agent);
  if (tx.rules<ElizaRules>().eliza_model.empty()) return stitch_for(tx, agent.id, brief);
  open_commission(tx, agent.id, brief);
  return Reply{}.say("“Let me think,” says Eliza. You will be told when she has.");
}

}  // namespace

void add_requests(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Ask Eliza to write a story, a place or a thing, on any subject.", .verbatim = true},
      ask_eliza);
  add_commissions(rulebook);
}

}  // namespace labyrinth::eliza
