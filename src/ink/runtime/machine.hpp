#pragma once

#include <optional>
#include <span>

#include "ink/runtime/meter.hpp"
#include "ink/runtime/output.hpp"
#include "ink/runtime/program.hpp"
#include "ink/runtime/runner.hpp"
#include "ink/runtime/state.hpp"
#include "ink/runtime/values.hpp"

namespace labyrinth::ink {

/// Runs a Program on a State. It trusts nothing about the order of instructions, so no JSON and no
/// saved state can do worse than end the story with a Fault.
class Machine {
 public:
  Machine(const Program& program, int32_t seed, const Limits& limits);
  Machine(const Machine&) = delete;
  Machine& operator=(const Machine&) = delete;

  Turn run(const Host& host);
  void choose(size_t index);
  void start_at(Position knot, std::span<const Datum> arguments);
  void set_global(uint32_t slot, Datum value);

  State& state() { return state_; }
  Values& values() { return values_; }
  Meter& meter() { return meter_; }
  const Limits& limits() const { return limits_; }
  void trace(std::span<uint8_t> reached) { reached_ = reached; }

 private:
  // machine.cpp: the loop and the sandbox.
  void run_until_stopped();
  void execute(const Instruction& instruction);
  void check_memory();
  void collect_garbage();
  void push(Datum datum) { state_.stack.emplace_back() = datum; }
  void push_literal(Datum datum);
  Datum pop();
  int32_t pop_integer(std::string_view purpose);
  void write_text(const Instruction& instruction);
  void write_value();

  // flow.cpp: diverts, calls, threads and choices.
  void count_visit(const Scope& scope);
  void jump(uint32_t from, Position target);
  void jump_to_value(uint32_t from, Position target);
  void divert(const Instruction& instruction);
  void push_frame(FrameKind kind);
  void pop_frame();
  void return_from(FrameKind kind);
  void call_external(const Instruction& instruction);
  Fork fork(Position position);
  void begin_thread();
  void end_thread();
  void leave_block();
  void offer_choice(const Instruction& instruction, uint32_t from);
  void pop_choice_text(Choice& choice);
  void follow(size_t index);
  bool settle_choices();
  void end_story();

  // variables.cpp
  Datum* find_temporary(uint32_t name);
  Datum last_link(Datum reference);
  Datum& referent(Datum link);
  Datum read(const Instruction& instruction);
  Datum reference_to(const Instruction& instruction);
  void assign(const Instruction& instruction);
  void overwrite(Datum& variable, Datum value);

  // builtins.cpp: counts, randomness and lists.
  const Scope& counted_scope(Position position, uint32_t Scope::* counter) const;
  int32_t visits_to(Position position) const;
  int32_t turns_since(Position position) const;
  Position pop_target(std::string_view purpose);
  uint32_t draw();
  Datum random_number();
  Datum random_item();
  Datum shuffle_index(const Scope& scope);
  Datum item_from_number();
  Datum list_range();

  const Program& program_;
  Limits limits_;
  State state_;
  Meter meter_;
  Output output_{meter_, limits_};
  Values values_{program_, state_.heap, meter_, limits_};
  const Host* host_ = nullptr;
  std::span<uint8_t> reached_;
  Position current_ = 0;
  uint32_t last_scope_ = none;   ///< Of the last instruction that was not a container.
  size_t live_heap_bytes_ = 0;   ///< After the last collection.
  bool ran_out_ = false;         ///< The flow stopped with no DONE or END.
  bool choice_used_up_ = false;  ///< In this turn, a once-only choice was not offered again.
  std::optional<size_t> lines_at_done_;  ///< How many had ended when this turn last reached DONE.
};

}  // namespace labyrinth::ink
