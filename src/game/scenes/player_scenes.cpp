#include "game/scenes/player_scenes.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "engine/timers.hpp"
#include "game/accounts/care.hpp"
#include "game/props/handling.hpp"
#include "game/props/words.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/prompt.hpp"

namespace labyrinth {
namespace {

struct DangerRules {
  bool danger_warnings = true;
  Duration longest_lock = std::chrono::minutes(10);
};
LABYRINTH_FIELDS(DangerRules, danger_warnings, longest_lock)

struct UnlockScene {
  static constexpr std::string_view verb = "timer.unlock";
  std::string serial;
};
LABYRINTH_FIELDS(UnlockScene, serial)

Reply unlock_scene(Transaction& tx, const UnlockScene& args) {
  const auto* scene = tx.find<OpenScene>(tx.sender());
  if (!scene || scene->serial != args.serial) return {};
  tx.edit(*scene).locked = false;
  tx.tell(scene->id, Reply{}.say("“{}” loosens its grip. You may leave it now.", scene->name));
  return {};
}

/// What is bound to the agent is not theirs to hand over.
const Prop* prop_to_hand_over(Transaction& tx, const OpenScene& scene, std::string_view text) {
  const auto* own = card_by_author<PropCard>(tx.cards(), scene.author, text);
  for (const Prop* prop : carried_by(tx, scene.id)) {
    const bool is_meant = own ? prop->card == own->id : goes_by(card_of(tx, *prop), text);
    if (is_meant && !prop->bound && !prop->pledged) return prop;
  }
  return nullptr;
}

void show_again(Transaction& tx, OpenScene& scene) {
  ++scene.turn;
  tx.tell(scene.id, scene_passage(scene));
}

void scrub_scene(Transaction& tx, OpenScene& scene, const Redaction& redaction) {
  if (scene.author != redaction.account) return;
  tx.tell(scene.id, Reply{}.say("The story that you were in has been taken back by its author."));
  close_scene(tx, scene, Ending::abandoned);
}

}  // namespace

bool goes_by(const Card& card, std::string_view text) {
  const std::string wanted = slug(text);
  const std::string name = slug(card.name);
  return !wanted.empty() && (name == wanted || name == "the-" + wanted || slug(card.id) == wanted ||
                             slug(card.origin.handle) == wanted);
}

CardId version_of(const SceneCard& card) {
  constexpr size_t digits = 8;
  if (!card.origin.author) return card.id;
  return CardId(fmt::format("{}#{}", card.id.text, card.content.hash.substr(0, digits)));
}

std::vector<std::string> warnings_of(Transaction& tx, const OpenScene& scene) {
  const auto& rules = tx.rules<DangerRules>();
  std::vector<std::string> warnings;
  if (!rules.danger_warnings) return warnings;
  if (scene.lethal) warnings.emplace_back("This scene can kill you, and the death would be real.");
  if (scene.locking) {
    warnings.push_back(
        fmt::format("Once you go in, you cannot leave before its end{}.",
                    scene.trusted ? "" : ", or for " + in_words(rules.longest_lock)));
  }
  return warnings;
}

void lock_scene(Transaction& tx, OpenScene& scene) {
  scene.locked = true;
  if (scene.trusted) return;
  schedule(tx, scene.id, tx.rules<DangerRules>().longest_lock, scene.id, UnlockScene{scene.serial});
}

Result<const VenueCard*> venue_of_author(Transaction& tx, const OpenScene& scene,
                                         std::string_view text) {
  const auto* venue = card_by_author<VenueCard>(tx.cards(), scene.author, text);
  if (venue && is_welcome(tx, scene.id, *venue)) return venue;
  return fail("not_allowed", "A player's scene leads only to its author's venue.");
}

Result<bool> give_authors_prop(const InkCall& call) {
  const auto* card = card_by_author<PropCard>(call.tx.cards(), call.scene.author, call.text(0));
  if (!card || card->is_trusted())
    return fail("not_allowed", "A player's scene can give only its author's prop.");
  // One each, or a loop could fill the agent's pockets and then the floor.
  if (carried_of_card(call.tx, call.agent.id, card->id) ||
      !is_welcome(call.tx, call.agent.id, *card) || !check_room_for(call.tx, call.agent.id, *card))
    return false;
  return give_prop(call.tx, call.agent, *card).has_value();
}

bool take_agreed_prop(const InkCall& call) {
  const Prop* prop = prop_to_hand_over(call.tx, call.scene, call.text(0));
  if (!prop || !call.scene.handover || std::erase(call.scene.handover->props, prop->card) == 0)
    return false;
  call.tx.tell(call.agent.id, Reply{}.say("You part with {}.", the(call.tx, *prop)));
  return_to_pool(call.tx, *prop);
  return true;
}

bool may_take_props(const OpenScene& scene, const ink::Story& story) {
  return scene.is_limited() && std::ranges::find(story.externals(), "take", &ink::External::name) !=
                                   story.externals().end();
}

bool ask_for_handover(Transaction& tx, const Agent& agent, OpenScene& scene, size_t choice,
                      ink::Runner runner) {
  Handover handover{.choice = choice};
  std::vector<std::string> names;
  OpenScene rehearsal = scene;
  rehearsal.role = SceneKind::sandbox;
  int calls_made = 0;
  ink::Host host;
  host.call = [&](std::string_view name, std::span<const ink::Value> arguments) {
    const InkCall call{tx, agent, rehearsal, arguments, calls_made};
    auto result = call_function(call, name);
    if (name != "take" || !result || !*result) return result;
    const Prop* prop = prop_to_hand_over(tx, scene, call.text(0));
    const bool takes = prop && add_once(handover.props, prop->card);
    if (takes) names.push_back(the(tx, *prop));
    return ink::ExternalResult(takes);
  };
  spend_ink_steps(tx, agent.id, runner.run(host).steps);
  if (names.empty()) return false;

  handover.passage = std::exchange(
      scene.passage, {fmt::format("That would cost you {}, for good.", join_prose(names))});
  handover.choices =
      std::exchange(scene.choices, {"Part with " + join_prose(names), "Think again"});
  scene.handover = std::move(handover);
  show_again(tx, scene);
  return true;
}

void decline_handover(Transaction& tx, OpenScene& scene) {
  Handover handover = std::exchange(scene.handover, std::nullopt).value_or(Handover{});
  scene.passage = std::move(handover.passage);
  scene.choices = std::move(handover.choices);
  show_again(tx, scene);
}

void add_player_scenes(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<DangerRules>();
  rulebook.add_verb({.permission = Permission::system}, unlock_scene);
  add_scrub<OpenScene, scrub_scene>(rulebook);
}

}  // namespace labyrinth
