#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

enum class SceneKind {
  scene,
  hook,      ///< A prop's script.
  greeting,  ///< A venue's script.
  sandbox,   ///< Played with `ink`; it changes nothing in the world.
};
LABYRINTH_ENUM(SceneKind, scene, hook, greeting, sandbox)

/// A choice that would take props, which waits for the agent to agree to that.
struct Handover {
  size_t choice = 0;
  std::vector<CardId> props;
  std::vector<std::string> passage;  ///< With `choices`, what to show again if they do not.
  std::vector<std::string> choices;
};
LABYRINTH_FIELDS(Handover, choice, props, passage, choices)

/// The story that waits on an agent's choice. An agent has at most one.
struct OpenScene {
  static constexpr std::string_view kind = "scene";
  static constexpr Index<OpenScene> by_script{"scene.script"};

  AgentId id;
  SceneKind role = SceneKind::scene;
  CardId card;
  std::string name;
  bool trusted = false;
  bool is_public = false;

  std::string script;  ///< The key of its pinned script; empty at a dungeon's mouth.
  Bytes state;
  std::vector<std::string> passage;
  std::vector<std::string> choices;
  bool shown = true;  ///< False if it began while the agent was away.

  std::string serial;  ///< With `turn`, names this very prompt.
  int turn = 0;
  bool profited = false;  ///< It has given something, so it is not found again.

  CardId dungeon;
  std::vector<CardId> scenes_left;
  bool locked = false;

  AgentId author;       ///< Of a card or story that was written in the game.
  CardId version;       ///< What the scene counts as once spent; see `version_of`.
  bool lethal = false;  ///< With `locking`, as its card stood when the agent was warned.
  bool locking = false;
  std::optional<Handover> handover;

  /// Whether the limits on players' cards apply to it.
  bool is_limited() const { return !trusted && role != SceneKind::sandbox; }

  void list_in(Listings& listings) const { listings.add(by_script, script); }
  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(OpenScene, id, role, card, name, trusted, is_public, script, state, passage,
                 choices, shown, serial, turn, profited, dungeon, scenes_left, locked, author,
                 version, lethal, locking, handover)

/// How an agent stands with stories in this life.
struct Progress {
  static constexpr std::string_view kind = "progress";

  AgentId id;
  std::vector<CardId> completed;  ///< Scenes played to their end.

  /// What `browse` has no more to offer: also those left with a gift, or that broke.
  std::vector<CardId> spent_scenes;
  std::vector<CardId> spent_dungeons;

  int searches = 0;  ///< For a prop, counted until one is found.
  bool has_found = false;
};
LABYRINTH_FIELDS(Progress, id, completed, spent_scenes, spent_dungeons, searches, has_found)

const Progress& progress_of(Transaction& tx, const AgentId& agent);

/// Records that the present script was played to its end.
void note_completed(Transaction& tx, const OpenScene& scene);

enum class Ending { finished, abandoned };

void close_scene(Transaction& tx, const OpenScene& scene, Ending ending);

}  // namespace labyrinth
