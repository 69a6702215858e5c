#include "game/towns/quest_card.hpp"

#include "base/lists.hpp"
#include "cards/card_context.hpp"
#include "game/props/prop_card.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/towns/person_card.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth {
namespace {

bool advances_a_quest(const SceneCard& scene) {
  return scene.content.story &&
         std::ranges::any_of(scene.content.story->externals(), [](const ink::External& external) {
           return external.name == "advance_quest";
         });
}

}  // namespace

void QuestCard::prepare(CardContext& context) {
  if (stages.empty() || stages.size() > most_stages)
    return context.error("stages", fmt::format("a quest has 1 to {} stages", most_stages));
  for (size_t at = 0; at < stages.size(); ++at) {
    strip_venue_prefix(stages[at].venue);
    if (stages[at].text.empty() || !stages[at].venue) {
      context.error(fmt::format("stages.{}", at),
                    R"(a stage needs "text" and "venue", to say what comes next and where)");
    }
  }
}

void QuestCard::check(const Catalogue& cards, CardContext& context) const {
  context.require<PersonCard>(cards, "giver", giver);
  for (const auto& prop : reward) context.require<PropCard>(cards, "reward", prop);
  for (size_t at = 0; at < stages.size(); ++at) {
    const QuestStage& stage = stages[at];
    const auto field = [&](std::string_view name) { return fmt::format("stages.{}.{}", at, name); };
    context.require<VenueCard>(cards, field("venue"), stage.venue);
    context.require<SceneCard>(cards, field("scene"), stage.scene);
    context.require<PersonCard>(cards, field("person"), stage.person);
    const auto* scene = cards.find<SceneCard>(stage.scene);
    if (scene && stage.until.empty() && !advances_a_quest(*scene)) {
      context.warn(field("scene"), fmt::format("this stage never ends: its scene should call "
                                               "advance_quest(\"{}\"), or the stage have \"until\"",
                                               id.text));
    }
  }
}

std::vector<std::string> QuestCard::listings() const {
  std::vector keys{venue_listing(stages.front().venue)};
  for (const auto& stage : stages) {
    if (stage.scene) add_once(keys, "scene:" + stage.scene.text);
  }
  return keys;
}

}  // namespace labyrinth
