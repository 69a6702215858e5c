#include "game/scenes/prompt.hpp"

#include "game/agents/next_steps.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/choosing.hpp"
#include "game/scenes/telling.hpp"

namespace labyrinth {
namespace {

struct Leave {
  static constexpr std::string_view verb = "leave";
};
LABYRINTH_NO_FIELDS(Leave)

struct SceneSummary {
  CardId id;
  std::string name;
  std::vector<std::string> choices;
  bool ended = true;
};
LABYRINTH_FIELDS(SceneSummary, id, name, choices, ended)

struct SceneData {
  SceneSummary scene;
};
LABYRINTH_FIELDS(SceneData, scene)

struct SceneView {
  CardId id;
  std::string name;
  std::vector<std::string> text;
  std::vector<Action> actions;
};
LABYRINTH_FIELDS(SceneView, id, name, text, actions)

std::string prompt_name(const OpenScene& scene) {
  return fmt::format("scene:{}:{}", scene.serial, scene.turn);
}

std::vector<Action> scene_actions(const OpenScene& scene) {
  std::vector<Action> actions;
  actions.reserve(scene.choices.size() + 1);
  for (const auto& choice : scene.choices) {
    actions.push_back(
        action(choice.empty() ? "…" : choice, Choose{static_cast<int>(actions.size()) + 1}));
  }
  if (!scene.locked && !scene.script.empty()) actions.push_back(action("Leave the scene", Leave{}));
  for (auto& each : actions) each.at = prompt_name(scene);
  return actions;
}

/// The scene that the command means, or a refusal that shows how things stand.
std::expected<const OpenScene*, Reply> scene_answered(Transaction& tx, const Agent& agent) {
  const auto* scene = tx.find<OpenScene>(agent.id);
  const std::string& at = tx.command().at;
  if (!scene) {
    return std::unexpected(
        at.empty() ? refuse("no_scene", "You are in no scene. Browse, and you may find one.")
                   : refuse("stale", "That scene is over."));
  }
  if (!at.empty() && at != prompt_name(*scene)) {
    return std::unexpected(
        refuse("stale", "The story has moved on since then.").then(scene_passage(*scene)));
  }
  return scene;
}

Reply choose(Transaction& tx, Agent& agent, const Choose& args) {
  const auto scene = scene_answered(tx, agent);
  if (!scene) return scene.error();
  if (args.choice < 1 || args.choice > std::ssize((*scene)->choices)) {
    return refuse("bad_choice", "Choose a number from 1 to {}.", (*scene)->choices.size())
        .then(scene_passage(**scene));
  }
  if (const auto budget = check_ink_budget(tx, agent.id); !budget) return refuse(budget.error());
  auto choice = static_cast<size_t>(args.choice - 1);
  // Nobody else gives the agent's consent, or picks for them in a script that may be a trap.
  if ((*scene)->trusted && !(*scene)->script.empty())
    choice = tx.emit(Choosing{**scene, choice}).choice;
  continue_scene(tx, agent, tx.edit(**scene), choice);
  return {};
}

Reply leave(Transaction& tx, const Agent& agent, const Leave& /*args*/) {
  const auto scene = scene_answered(tx, agent);
  if (!scene) return scene.error();
  if ((*scene)->locked) return refuse(*hindrance(tx, agent, Effort::travel));
  close_scene(tx, **scene, Ending::abandoned);
  return scene_ended(**scene).say("You step out of the story.");
}

void hold_to_scene(Transaction& tx, Attempting& attempt) {
  const auto* scene = tx.find<OpenScene>(attempt.agent.id);
  if (!scene || attempt.veto || attempt.effort < Effort::travel) return;
  if (scene->locked) {
    attempt.veto = Error{"locked_in",
                         fmt::format("“{}” does not let go. The only way out is on.", scene->name)};
  } else if (attempt.effort == Effort::travel) {
    attempt.veto =
        Error{"in_scene",
              fmt::format("You are in the middle of “{}”. Choose, or leave it.", scene->name)};
  }
}

void present_prompt(Transaction& tx, Prompting& prompting) {
  const auto* scene = tx.find<OpenScene>(prompting.agent.id);
  if (!scene) return;
  prompting.prompt = scene_passage(*scene);
  prompting.prompt->actions = scene_actions(*scene);
}

void show_missed_passage(Transaction& tx, Replying& replying) {
  const auto* scene = tx.find<OpenScene>(replying.command.agent);
  if (!scene || scene->shown) return;
  if (!replying.reply.data.find("scene")) replying.reply.then(scene_passage(*scene));
  tx.edit(*scene).shown = true;
}

void view_scene(Transaction& tx, View& view) {
  const auto* scene = view.scope == ViewScope::whole ? tx.find<OpenScene>(view.agent) : nullptr;
  if (scene)
    view.parts.set("scene",
                   SceneView{scene->card, scene->name, scene->passage, scene_actions(*scene)});
}

}  // namespace

Reply scene_passage(const OpenScene& scene) {
  return Reply{.text = scene.passage}.with(
      SceneData{{scene.card, scene.name, scene.choices, scene.choices.empty()}});
}

Reply scene_ended(const OpenScene& scene) {
  return Reply{}.with(SceneData{{scene.card, scene.name}});
}

void add_prompt(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Take one of a scene's choices, by its number.", .completes = {"choice"}}, choose);
  rulebook.add_verb({.help = "Step out of a scene."}, leave);
  rulebook.listen(hold_to_scene);
  rulebook.listen(present_prompt);
  rulebook.listen(show_missed_passage);
  rulebook.listen(view_scene);
}

}  // namespace labyrinth
