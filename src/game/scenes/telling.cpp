#include "game/scenes/telling.hpp"

#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/movement.hpp"
#include "game/agents/speech.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/fate.hpp"
#include "game/scenes/functions.hpp"
#include "game/scenes/locale.hpp"
#include "game/scenes/pinned_script.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/scenes/prompt.hpp"

namespace labyrinth {
namespace {

/// One turn of one story, and all that follows from it.
class Telling {
 public:
  Telling(Transaction& tx, Agent& agent, OpenScene& scene, ink::Runner runner)
      : tx_(tx), agent_(agent), scene_(scene), runner_(std::move(runner)) {}

  void begin(const Cue& cue);
  void play();

 private:
  ink::Turn run_story();
  void show(const ink::Turn& turn, Reply effects);
  void end(bool completed);
  void meet_fate(const OpenScene& scene);

  Transaction& tx_;
  Agent& agent_;
  OpenScene& scene_;
  ink::Runner runner_;
  Fate fate_;
};

OpenScene& open_scene(Transaction& tx, const Agent& agent, SceneKind role, const Card& card) {
  return tx.put(OpenScene{.id = agent.id,
                          .role = role,
                          .card = card.id,
                          .name = card.name,
                          .trusted = role != SceneKind::sandbox && card.origin.trust == Trust::host,
                          .serial = tx.fresh_id(agent.id),
                          .author = card.origin.author});
}

void announce_title(Transaction& tx, const Agent& agent, const Card& card) {
  Reply reply{.title = card.name};
  if (card.origin.author) reply.say("Penned by {}.", author_name(tx, card));
  tx.tell(agent.id, std::move(reply));
}

void warn_at_mouth(Transaction& tx, OpenScene& scene) {
  scene.choices = {"Go in", "Turn back"};
  tx.tell(scene.id, scene_passage(scene));
}

void start_story(Transaction& tx, Agent& agent, OpenScene& scene,
                 const std::shared_ptr<const ink::Story>& story, std::string key,
                 const Cue& cue = {}) {
  // Small, because the runtime adds to it.
  constexpr int seeds = 1 << 30;
  if (scene.script == agent.id.text) tx.erase<PinnedScript>(agent.id);
  // What a player wrote is pinned for each reader, so that no copy outlasts their reading.
  scene.script = scene.author ? agent.id.text : std::move(key);
  const int seed = tx.dice(agent.id, scene.trusted ? Stream::rules : Stream::cosmetic).below(seeds);
  Telling(tx, agent, scene, ink::Runner(story, seed)).begin(cue);
}

/// Starts the dungeon's next scene, or ends the dungeon if none is left.
void go_deeper(Transaction& tx, Agent& agent, OpenScene& scene, const InkVariables& carried) {
  while (!scene.scenes_left.empty()) {
    const SceneCard* next = scene_for(tx, agent.id, scene.scenes_left.front());
    scene.scenes_left.erase(scene.scenes_left.begin());
    if (!next || !next->content) continue;
    scene.card = next->id;
    scene.author = next->origin.author;
    scene.trusted = scene.trusted && next->is_trusted();
    scene.is_public = next->type == SceneType::public_;
    return start_story(tx, agent, scene, next->content.story, next->content.hash,
                       {.variables = carried});
  }
  tx.tell(agent.id, scene_ended(scene));
  close_scene(tx, scene, Ending::finished);
}

void Telling::begin(const Cue& cue) {
  if (!cue.knot.empty()) std::ignore = runner_.go_to(cue.knot);
  for (const auto& [name, value] : cue.variables) {
    if (name != state_variable) std::ignore = runner_.set(name, value);
  }
  if (const auto state = runner_.get(state_variable)) fate_.note(*state);
  play();
}

ink::Turn Telling::run_story() {
  int calls_made = 0;
  ink::Host host;
  host.call = [&](std::string_view name, std::span<const ink::Value> arguments) {
    const bool effective = scene_.trusted && !fate_.death;
    return call_function({tx_, agent_, scene_, arguments, calls_made, effective}, name);
  };
  host.assigned = [&](std::string_view name, const ink::Value& value) {
    if (name == state_variable) fate_.note(value);
  };
  auto turn = runner_.run(host);
  spend_ink_steps(tx_, agent_.id, turn.steps);
  return turn;
}

void Telling::play() {
  // What the story's functions say is held back until its own lines have been told.
  Reply earlier = tx_.take_aftermath();
  const ink::Turn turn = run_story();
  Reply effects = tx_.take_aftermath();
  tx_.tell(tx_.sender(), std::move(earlier));

  ++scene_.turn;
  scene_.handover.reset();
  scene_.choices.clear();
  if (!turn.error && !fate_.death) {
    for (const auto& choice : runner_.choices()) scene_.choices.push_back(printable(choice.text));
  }
  show(turn, std::move(effects));
  if (scene_.choices.empty()) return end(!turn.error);
  pin_script(tx_, scene_.script, runner_.story());
  scene_.state = {runner_.save()};
  meet_fate(scene_);
}

void Telling::show(const ink::Turn& turn, Reply effects) {
  constexpr size_t longest_public_passage = 1500;
  scene_.passage.clear();
  for (const auto& line : turn.lines) {
    if (!trim(line.text).empty()) scene_.passage.push_back(printable(line.text));
  }
  if (scene_.is_public && !scene_.passage.empty()) {
    announce(tx_, agent_, NoticeKind::scene,
             fmt::format("is in “{}”: {}", scene_.name,
                         shorten(join(scene_.passage, " "), longest_public_passage)));
  }
  scene_.shown = scene_.choices.empty() || tx_.is_answering(agent_.id);
  if (scene_.shown) tx_.tell(agent_.id, scene_passage(scene_));
  tx_.tell(agent_.id, std::move(effects));
  if (turn.error) {
    tx_.tell(agent_.id,
             Reply{}.say("The story stops at line {}: {}", turn.error->line, turn.error->message));
  }
}

void Telling::end(bool completed) {
  const OpenScene ended = scene_;
  if (completed) note_completed(tx_, scene_);
  if (completed && !fate_.death && !scene_.scenes_left.empty()) {
    meet_fate(ended);
    if (tx_.find<OpenScene>(agent_.id)) go_deeper(tx_, agent_, scene_, runner_.variables());
    return;
  }
  // A story that broke counts as finished too, or it would be all that `browse` found here.
  close_scene(tx_, scene_, Ending::finished);
  meet_fate(ended);
}

void Telling::meet_fate(const OpenScene& scene) {
  if (!fate_.death && !fate_.destination) return;
  if (scene.role == SceneKind::sandbox || (fate_.death && !scene.trusted && !scene.lethal)) {
    tx_.tell(agent_.id, Reply{}.say("{} But it was only a story.",
                                    fate_.death ? "You die." : "You are whisked away."));
    return;
  }
  if (fate_.death) return kill(tx_, agent_, scene.name);
  CardId named(*fate_.destination);
  strip_venue_prefix(named);
  const auto venue =
      scene.trusted ? tx_.cards().named<VenueCard>(named) : venue_of_author(tx_, scene, named);
  if (!venue) {
    tx_.tell(agent_.id, Reply{}.say("The story tries to send you somewhere, and cannot. {}",
                                    venue.error().message));
    return;
  }
  arrive(tx_, agent_, **venue, {.way = scene.role == SceneKind::greeting ? Way::hook : Way::scene});
}

Result<ink::Runner> resume_story(Transaction& tx, const OpenScene& scene, size_t choice) {
  const auto story = pinned_story(tx, scene.script);
  if (!story) return std::unexpected(story.error());
  auto runner = ink::Runner::load(*story, scene.state.content);
  if (!runner) return runner;
  if (const auto chosen = runner->choose(choice); !chosen) return std::unexpected(chosen.error());
  return runner;
}

void answer_at_mouth(Transaction& tx, Agent& agent, OpenScene& scene, bool goes_in) {
  if (goes_in) {
    if (scene.dungeon || scene.locking) lock_scene(tx, scene);
    return go_deeper(tx, agent, scene, {});
  }
  tx.tell(agent.id,
          scene_ended(scene).say("You turn back.{}", scene.trusted ? " It will keep." : ""));
  close_scene(tx, scene, Ending::abandoned);
}

}  // namespace

void begin_scene(Transaction& tx, Agent& agent, const SceneCard& card) {
  OpenScene& scene = open_scene(tx, agent, SceneKind::scene, card);
  scene.is_public = card.type == SceneType::public_;
  scene.version = version_of(card);
  scene.lethal = card.lethal;
  scene.locking = card.locking;
  announce_title(tx, agent, card);
  scene.passage = warnings_of(tx, scene);
  if (!scene.passage.empty()) {
    scene.scenes_left = {card.id};
    return warn_at_mouth(tx, scene);
  }
  if (card.locking) lock_scene(tx, scene);
  start_story(tx, agent, scene, card.content.story, card.content.hash);
}

void begin_dungeon(Transaction& tx, Agent& agent, const DungeonCard& card) {
  OpenScene& scene = open_scene(tx, agent, SceneKind::scene, card);
  scene.dungeon = card.id;
  scene.scenes_left = card.scenes;
  announce_title(tx, agent, card);
  if (!card.locking) return go_deeper(tx, agent, scene, {});

  if (!card.warning.empty()) scene.passage.push_back(card.warning);
  scene.passage.emplace_back("Once you go in, the only ways out are the far end and death.");
  warn_at_mouth(tx, scene);
}

void begin_hook(Transaction& tx, Agent& agent, SceneKind role, const Card& card,
                const Script& script, const Cue& cue) {
  OpenScene& scene = open_scene(tx, agent, role, card);
  scene.name = capitalize(card.name);
  start_story(tx, agent, scene, script.story, script.hash, cue);
}

void begin_sandbox(Transaction& tx, Agent& agent, const std::shared_ptr<const ink::Story>& story,
                   const std::string& title, const AgentId& author) {
  const Card card{.id = CardId("ink"), .name = title, .origin = {.author = author}};
  OpenScene& scene = open_scene(tx, agent, SceneKind::sandbox, card);
  announce_title(tx, agent, card);
  start_story(tx, agent, scene, story, agent.id.text);
}

void continue_scene(Transaction& tx, Agent& agent, OpenScene& scene, size_t choice) {
  constexpr size_t longest_remembered = 80;
  const std::string chosen = shorten(scene.choices.at(choice), longest_remembered);
  // A player's words are not copied to where erasing their account would not find them.
  if (scene.role != SceneKind::sandbox && !scene.author) note_turn(tx, agent.id, chosen);
  if (scene.is_public) announce(tx, agent, NoticeKind::scene, "chooses: " + chosen);
  if (scene.script.empty()) return answer_at_mouth(tx, agent, scene, choice == 0);

  if (scene.handover && choice != 0) return decline_handover(tx, scene);
  if (scene.handover) choice = scene.handover->choice;

  auto runner = resume_story(tx, scene, choice);
  if (runner && !scene.handover && may_take_props(scene, *runner->story())) {
    if (ask_for_handover(tx, agent, scene, choice, std::move(*runner))) return;
    runner = resume_story(tx, scene, choice);
  }
  if (runner) return Telling(tx, agent, scene, std::move(*runner)).play();
  tx.tell(agent.id, scene_ended(scene).say("This story cannot go on: {}", runner.error().message));
  close_scene(tx, scene, Ending::abandoned);
}

}  // namespace labyrinth
