#include "game/society/daemons.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/agents/life.hpp"
#include "game/agents/nature.hpp"
#include "game/scenes/choosing.hpp"
#include "game/scenes/pinned_script.hpp"
#include "game/society/mirror.hpp"
#include "game/society/repute.hpp"
#include "game/society/titles.hpp"
#include "game/towns/quest_card.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::society {
namespace {

/// Between two answers, and before an account's first.
constexpr Duration daemons_patience = std::chrono::minutes(20);

/// Before it remarks on the same sort of thing again.
constexpr Duration daemons_pause = std::chrono::minutes(2);

struct DaemonRules {
  double daemon_answers = 20;  ///< Percent, where it may and would like to.

  Result<> validate() const {
    if (daemon_answers < 0 || daemon_answers > 100)
      return fail("bad_rule", "daemon_answers is from 0 to 100");
    return {};
  }
};
LABYRINTH_FIELDS(DaemonRules, daemon_answers)

/// The voice of the daemons whose `temperament` is its id.
struct TemperamentCard : Card {
  static constexpr std::string_view kind = "temperament", folder = "temperaments";

  std::vector<std::string> favours;
  std::map<std::string, std::vector<std::string>> on;

  void prepare(CardContext& context) {
    for (auto& words : favours) words = slug(words);
    for (const auto& [occasion, lines] : on) {
      if (lines.empty()) context.error("on." + occasion, "needs at least one line");
    }
  }
};
LABYRINTH_FIELDS_AFTER(TemperamentCard, Card, favours, on)

struct DaemonHold {
  static constexpr std::string_view kind = "daemon_hold";

  AgentId id;
  Time answered{};
  std::string occasion;  ///< Of its last remark.
  Time remarked{};
};
LABYRINTH_FIELDS(DaemonHold, id, answered, occasion, remarked)

const TemperamentCard* temperament_of(Transaction& tx, const AgentId& host) {
  const auto* daemon = tx.cards().find<DaemonCard>(tx.get<Nature>(host).daemon);
  return daemon ? tx.cards().find<TemperamentCard>(slug(daemon->temperament)) : nullptr;
}

void speak_up(Transaction& tx, const AgentId& host, std::string_view occasion) {
  const auto* temperament = temperament_of(tx, host);
  if (!temperament) return;
  const auto lines = temperament->on.find(std::string(occasion));
  if (lines == temperament->on.end()) return;
  auto& hold = tx.open<DaemonHold>(host);
  if (hold.occasion == occasion && tx.now() - hold.remarked < daemons_pause) return;
  hold.occasion = occasion;
  hold.remarked = tx.now();
  tx.tell(host, Reply{}.say("{}, your daemon: {}", tx.get<Nature>(host).daemon_name,
                            tx.dice(host, Stream::cosmetic).pick(lines->second)));
}

void remark_on_deed(Transaction& tx, DeedNoted& noted) {
  speak_up(tx, noted.agent, noted.deed);
}

void remark_on_title(Transaction& tx, TitleGranted& granted) {
  speak_up(tx, granted.agent, "title");
}

void remark_on_mirror(Transaction& tx, Mirrored& mirrored) {
  speak_up(tx, mirrored.agent, "mirror");
}

void remark_on_rebirth(Transaction& tx, Born& born) {
  if (born.agent.life > 1) speak_up(tx, born.agent.id, "rebirth");
}

/// Only `state` kills or sends elsewhere, and only `summon` leaves a foe behind. A script with
/// neither is safe whatever is chosen and however the dice fall.
bool cannot_kill(Transaction& tx, const OpenScene& scene) {
  const auto story = pinned_story(tx, scene.script);
  if (!story || tx.get<PinnedScript>(scene.script).json.contains("\"summon\"")) return false;
  const auto runner = ink::Runner::load(*story, scene.state.content);
  return runner && !runner->get("state");
}

bool may_answer(Transaction& tx, const OpenScene& scene) {
  if (scene.role != SceneKind::scene || !scene.trusted || scene.dungeon || scene.locked ||
      is_mirrored(tx, scene.id) ||
      !tx.cards().listed<QuestCard>("scene:" + scene.card.text).empty())
    return false;
  const auto* hold = tx.find<DaemonHold>(scene.id);
  const Time since = std::max(hold ? hold->answered : Time(), tx.get<Account>(scene.id).created);
  return tx.now() - since >= daemons_patience;
}

void answer_for_host(Transaction& tx, Choosing& choosing) {
  const OpenScene& scene = choosing.scene;
  const auto* temperament = temperament_of(tx, scene.id);
  if (!temperament || !may_answer(tx, scene)) return;
  const auto appeals = [&](const std::string& choice) {
    const std::string words = '-' + slug(choice) + '-';
    return std::ranges::any_of(temperament->favours,
                               [&](const auto& word) { return words.contains('-' + word + '-'); });
  };
  const auto liked = std::ranges::find_if(scene.choices, appeals);
  if (liked == scene.choices.end() || appeals(scene.choices.at(choosing.choice))) return;
  const auto& nature = tx.get<Nature>(scene.id);
  const double chance =
      tx.rules<DaemonRules>().daemon_answers * (15 - nature.attributes.intelligence) / 10;
  if (!tx.dice(scene.id, Stream::cosmetic).chance(chance) || !cannot_kill(tx, scene)) return;

  choosing.choice = static_cast<size_t>(liked - scene.choices.begin());
  tx.open<DaemonHold>(scene.id).answered = tx.now();
  tx.tell(scene.id, Reply{}.say("You make up your mind, and find {} already sitting in it. What "
                                "comes out is: {}",
                                nature.daemon_name, *liked));
  note_deed(tx, scene.id, "overruled");
}

}  // namespace

void add_daemons(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<DaemonRules>();
  rulebook.vocabulary.add_kind<TemperamentCard>();
  rulebook.add_record<DaemonHold>();
  rulebook.listen(remark_on_deed);
  rulebook.listen(remark_on_title);
  rulebook.listen(remark_on_mirror);
  rulebook.listen(remark_on_rebirth);
  rulebook.listen(answer_for_host);
}

}  // namespace labyrinth::society
