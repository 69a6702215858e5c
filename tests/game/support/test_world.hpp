#pragma once

#include <gmock/gmock.h>

#include "base/json.hpp"
#include "cards/load.hpp"
#include "engine/engine.hpp"
#include "engine/memory_store.hpp"

namespace labyrinth {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

inline void PrintTo(const Value& value, std::ostream* out) {
  *out << to_json(value);
}

using Rules = std::map<std::string, std::string>;

/// The whole game on a store in memory. It is audited when it ends.
class TestWorld {
 public:
  /// With one plain venue, `hall`, unless `files` has `venues/venues.json`.
  explicit TestWorld(const DeckFiles& files = {}, const Rules& rules = {},
                     std::string_view seed = "1");
  explicit TestWorld(const std::vector<Deck>& decks, const Rules& rules = {},
                     std::string_view seed = "1");
  ~TestWorld();

  /// An account is made at its first command, and `host` is a moderator.
  Reply send(std::string_view name, Command command);
  Reply send(std::string_view name, std::string line) {
    return send(name, Command{.line = std::move(line)});
  }
  Reply press(std::string_view name, const Action& action) {
    return send(name, Command{.line = action.line, .at = action.at.value_or("")});
  }

  /// The reply's paragraphs as lines, after any error's message.
  std::string text(std::string_view name, std::string line);
  Value data(std::string_view name, std::string line) { return send(name, std::move(line)).data; }

  /// The error's code, or `ok`.
  std::string code(std::string_view name, std::string line);

  /// The cards of what an agent carries.
  std::vector<std::string> carried(std::string_view name);
  std::string venue(std::string_view name) { return std::string(data(name, "me")["venue"].text()); }
  Value view(std::string_view name);

  void wait(Duration duration);

  /// Starts again on the same store, perhaps with other cards.
  void restart(const std::optional<DeckFiles>& files = {});

  Engine& engine() { return *engine_; }

  /// As `world check`.
  void audit();

  void force_retries();

  std::vector<Notice> notices;

 private:
  AgentId account(std::string_view name);
  void load(const std::vector<Deck>& decks);

  Rules rules_;
  Digest secret_;
  EngineOptions options_;
  std::shared_ptr<const Catalogue> catalogue_;
  MemoryStore store_;
  std::unique_ptr<Engine> engine_;
  std::map<std::string, AgentId, std::less<>> accounts_;
};

/// A scene card, as JSON, with this Ink and any further members.
std::string scene_json(std::string_view id, std::string_view ink, std::string_view more = {});

/// What `deck check` would say.
std::string problems_of(const DeckFiles& files);

std::vector<Deck> shipped_decks(std::string_view distribution = "official");
std::string text_of(const Reply& reply);

}  // namespace labyrinth
