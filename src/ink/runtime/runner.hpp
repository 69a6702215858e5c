#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/result.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth::ink {

/// An Ink list by its names, which mean the same in any story that defines them.
struct List {
  std::vector<std::string> items;    ///< Each in full, as `List.item`.
  std::vector<std::string> origins;  ///< Of an empty list: the lists that it belongs to.
  bool operator==(const List&) const = default;
};

/// What passes between a story and its host. `std::monostate` is the result of a function that
/// returns nothing. A divert target reaches a function as the text of its path.
using Value = std::variant<std::monostate, bool, int32_t, float, std::string, List>;

/// As the story would print it.
std::string to_string(const Value& value);

/// The sandbox. A story that passes a limit ends with an error that names the line.
struct Limits {
  uint32_t steps = 3'000'000;  ///< In a turn. Work on long strings and lists counts as many steps.
  uint32_t call_depth = 4096;  ///< Functions and tunnels. Real stories leave many tunnels open.
  uint32_t threads = 64;
  uint32_t choices = 256;
  uint32_t output_bytes = 64 << 10;    ///< Text and tags in a turn, those of choices included.
  uint32_t string_bytes = 64 << 10;    ///< One string.
  uint32_t memory_bytes = 1024 << 10;  ///< Strings, lists, stacks and waiting choices.
};

struct Line {
  std::string text;  ///< Without its newline.
  std::vector<std::string> tags;
  bool has_newline = true;  ///< Only the last line of a turn can lack one.
  bool operator==(const Line&) const = default;
};

struct Choice {
  std::string text;
  std::vector<std::string> tags;
  bool operator==(const Choice&) const = default;
};

/// Everything up to the next choices or the end.
struct Turn {
  std::vector<Line> lines;
  std::optional<Diagnostic> error;  ///< It ended the story, after `lines`.
  uint32_t steps = 0;
};

/// What an external function gives back: a value; nullopt if the host has no such function, so
/// that the story's own fallback runs; or an error, which ends the story.
using ExternalResult = Result<std::optional<Value>>;

/// The host's side of a turn; each part is optional. The runner never looks ahead and rewinds, so
/// each call happens exactly once, in story order. A callback may use get() and set() only.
struct Host {
  std::function<ExternalResult(std::string_view name, std::span<const Value> arguments)> call;
  /// After the story assigns to a global, directly or through `ref`.
  std::function<void(std::string_view name, const Value& value)> assigned;
};

class Machine;

/// One player's way through a story: run(), then choose() and run() until ended().
class Runner {
 public:
  explicit Runner(std::shared_ptr<const Story> story, int32_t seed = 1, const Limits& limits = {});
  Runner(Runner&&) noexcept;
  Runner& operator=(Runner&&) noexcept;
  ~Runner();

  /// Plays to the next choices or the end. Does nothing while choices wait.
  Turn run(const Host& host = {});

  const std::vector<Choice>& choices() const;

  /// Takes a choice, counted from 0. A bad index changes nothing.
  Result<> choose(size_t index);

  /// Nothing is left to run or to choose.
  bool ended() const;

  /// Drops any choices, so that the next run() starts at a `knot`, `knot.stitch` or function.
  Result<> go_to(std::string_view path, std::span<const Value> arguments = {});

  /// Nullopt if there is no such global, or it holds a divert target.
  std::optional<Value> get(std::string_view name) const;

  /// Fails if there is no such global. List items that this story does not define are left out.
  Result<> set(std::string_view name, const Value& value);

  /// Every global that get() can give, in order of declaration. Many may share one long value, so
  /// this stops where the copies would pass the limit on memory.
  std::vector<std::pair<std::string, Value>> variables() const;

  /// The whole state between turns, as bytes. It holds no text of lines already played.
  std::string save() const;

  /// Refuses bytes that are no valid state, and those saved from another story.
  static Result<Runner> load(std::shared_ptr<const Story> story, std::string_view bytes,
                             const Limits& limits = {});

  const std::shared_ptr<const Story>& story() const { return story_; }

  /// For tools: from now on, sets `reached[position]` for all that runs. See coverage.hpp.
  void trace(std::span<uint8_t> reached);

 private:
  std::shared_ptr<const Story> story_;
  std::unique_ptr<Machine> machine_;
};

}  // namespace labyrinth::ink
