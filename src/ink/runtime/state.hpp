#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "ink/runtime/datum.hpp"
#include "ink/runtime/program.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// Saved states hold these numbers.
enum class FrameKind : uint8_t {
  story = 0,  ///< At the bottom of a story played from its start.
  host = 1,   ///< At the bottom of one that the host sent to a knot; it may simply return.
  tunnel = 2,
  function = 3,
};

struct Frame {
  FrameKind kind = FrameKind::story;
  bool in_expression = false;
  Position caller = 0;
  uint32_t first_temporary = 0;
};

struct Temporary {
  uint32_t name = 0;
  Datum value;
};

/// A call stack.
struct Thread {
  Frame top;
  std::vector<Frame> callers;
  std::vector<Temporary> temporaries;  ///< Of all the frames, the top one's last.

  size_t bytes() const {
    return sizeof(Thread) + callers.size() * sizeof(Frame) + temporaries.size() * sizeof(Temporary);
  }
};

/// A thread that waits: for another to finish, or for its choice to be taken.
struct Fork {
  Thread thread;
  Position position = 0;  ///< The divert that began the other thread, or the choice point.
  uint32_t from = none;   ///< Of a choice: the scope that ran just before it.
};

/// All that one player has of a story.
struct State {
  template <class Visit>
  void for_each_datum(Visit visit) {
    const auto visit_thread = [&](Thread& each) {
      for (Temporary& temporary : each.temporaries) visit(temporary.value);
    };
    for (Datum& global : globals) visit(global);
    for (Datum& operand : stack) visit(operand);
    visit_thread(thread);
    for (Fork& fork : suspended) visit_thread(fork.thread);
    for (Fork& fork : offers) visit_thread(fork.thread);
  }

  Position next = none;  ///< None while choices wait, and at the end.
  Thread thread;
  std::vector<Fork> suspended;  ///< Empty between turns.
  std::vector<Fork> offers;     ///< One for each of `choices`.
  std::vector<Choice> choices;
  std::vector<Datum> stack;
  std::vector<Datum> globals;
  Heap heap;
  std::vector<uint32_t> visits;
  std::vector<uint32_t> visit_turns;  ///< One more than the turn of the last visit; 0 for never.
  uint32_t turn = 0;
  int32_t seed = 0;
  uint32_t last_draw = 0;
};

/// A state between turns as bytes, in a form that all later releases read.
std::string encode_state(const Program& program, const State& state);

/// Overwrites a new state. Throws a Fault unless the machine can safely run what the bytes hold.
void decode_state(const Program& program, std::string_view bytes, const Limits& limits,
                  State& state);

}  // namespace labyrinth::ink
