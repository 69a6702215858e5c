#pragma once

#include "cards/load.hpp"
#include "engine/engine.hpp"
#include "engine/memory_store.hpp"
#include "engine/rulebook.hpp"
#include "engine/timers.hpp"

// The smallest game that uses all of the engine: marbles in jars, at most three to a jar.
namespace labyrinth::toy {

struct Marble {
  static constexpr std::string_view kind = "marble";
  static constexpr Index<Marble> by_jar{"marble.jar"};

  std::string id;
  std::string jar;
  int size = 0;

  void list_in(Listings& listings) const { listings.add(by_jar, jar, sortable(Time(size))); }
  void show_on(std::set<Channel>& channels) const { channels.insert("jar:" + jar); }
};
LABYRINTH_FIELDS(Marble, id, jar, size)

struct Player {
  static constexpr std::string_view kind = "player";

  AgentId id;
  int score = 0;
};
LABYRINTH_FIELDS(Player, id, score)

struct Add {
  static constexpr std::string_view verb = "add";
  std::string jar;
  std::optional<int> size;
};
LABYRINTH_FIELDS(Add, jar, size)

struct Score {
  static constexpr std::string_view verb = "score";
};
LABYRINTH_NO_FIELDS(Score)

struct Ring {
  static constexpr std::string_view verb = "ring";
  int again = 0;
};
LABYRINTH_FIELDS(Ring, again)

inline Reply add(Transaction& tx, Player& player, const Add& args) {
  ++player.score;
  const auto& marble = tx.put(Marble{tx.fresh_id(player.id), args.jar, args.size.value_or(1)});
  if (marble.size == 13) throw std::logic_error("unlucky");
  if (tx.count(Marble::by_jar, args.jar, 4) > 3) return refuse("full", "The jar is full.");
  return Reply{}.say("{} {}", marble.id, tx.dice(player.id).below(1000));
}

inline Reply score(Transaction& /*tx*/, Player& player, const Score& /*args*/) {
  return Reply{}.say("{}", player.score);
}

inline Reply ring(Transaction& tx, const Player& player, const Ring& args) {
  tx.tell(player.id, Reply{}.say("Rang at {}.", tx.now().count()));
  if (args.again > 0) schedule(tx, player.id, Duration(100), player.id, Ring{args.again - 1});
  return {};
}

inline const Setting& setting() {
  static const Rulebook rulebook = [] {
    Rulebook rules;
    rules.add_record<Marble>();
    rules.add_record<Player>();
    rules.add_verb({.help = "Add a marble.", .aliases = {"plop"}}, add);
    rules.add_verb({.help = "Show the score."}, score);
    rules.add_verb({.permission = Permission::system}, ring);
    return rules;
  }();
  static const Setting shared{rulebook, load_catalogue(rulebook.vocabulary, {}).catalogue,
                              hash_of("toy")};
  return shared;
}

inline void edit(Engine& engine, const std::function<void(Transaction&)>& change) {
  const Reply reply = engine.run_now([&](Transaction& tx) {
    change(tx);
    return Reply{};
  });
  if (!reply.ok) throw std::runtime_error(reply.error->message);
}

inline AgentId join(Engine& engine, std::string_view name) {
  edit(engine, [&](Transaction& tx) { tx.open<Player>(name); });
  return AgentId(name);
}

inline Reply send(Engine& engine, const AgentId& agent, std::string line, std::string id = {}) {
  return engine.submit_now({.agent = agent, .line = std::move(line), .request_id = std::move(id)});
}

/// A store whose commits can be made to fail.
struct BrittleStore : MemoryStore {
  CommitResult commit(const Batch& batch) override {
    if (broken) return {.status = CommitResult::Status::failed, .cause = "disk full"};
    ++commits;
    return MemoryStore::commit(batch);
  }

  bool broken = false;
  int commits = 0;
};

}  // namespace labyrinth::toy
