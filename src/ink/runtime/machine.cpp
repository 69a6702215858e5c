#include "ink/runtime/machine.hpp"

#include <algorithm>
#include <utility>

namespace labyrinth::ink {

Machine::Machine(const Program& program, int32_t seed, const Limits& limits)
    : program_(program),
      limits_(limits),
      state_{.next = 1,
             .globals = program.first_globals,
             .heap = program.first_heap,
             .visits = std::vector<uint32_t>(program.visit_counters.size()),
             .visit_turns = std::vector<uint32_t>(program.turn_counters.size()),
             .seed = seed},
      live_heap_bytes_(program.first_heap.bytes()) {}

Turn Machine::run(const Host& host) {
  Turn turn;
  if (state_.next == none) return turn;
  const auto attempt = [&](auto work) {
    try {
      work();
    } catch (Fault& problem) {
      if (turn.error) return;
      turn.error = program_.diagnose(current_, std::move(problem.message));
      turn.error->hint = std::move(problem.hint);
    }
  };
  host_ = &host;
  last_scope_ = none;
  choice_used_up_ = false;
  lines_at_done_.reset();
  meter_.start(limits_.steps);
  attempt([&] {
    do {
      run_until_stopped();
    } while (!settle_choices());
    check_memory();
  });
  attempt([&] { output_.flush(); });
  turn.lines = output_.take();
  turn.steps = static_cast<uint32_t>(std::min<uint64_t>(meter_.used(), limits_.steps));
  // What the host does between turns is not the story's work.
  meter_.start(UINT64_MAX);
  if (turn.error) {
    end_story();
    collect_garbage();
  }
  return turn;
}

void Machine::run_until_stopped() {
  // Whatever takes memory is charged by its size, so little is taken between two checks.
  constexpr uint64_t steps_between_checks = 2048;
  uint64_t next_check = meter_.used() + steps_between_checks;
  ran_out_ = false;
  while (state_.next != none) {
    current_ = state_.next++;
    if (!reached_.empty()) reached_[current_] = 1;
    meter_.charge(1);
    execute(program_.code[current_]);
    if (meter_.used() >= next_check) [[unlikely]] {
      check_memory();
      next_check = meter_.used() + steps_between_checks;
    }
  }
}

void Machine::check_memory() {
  size_t stacks = state_.thread.bytes();
  stacks += (state_.stack.size() + state_.globals.size()) * sizeof(Datum);
  for (const Fork& each : state_.suspended) stacks += each.thread.bytes();
  for (const Fork& each : state_.offers) stacks += each.thread.bytes();
  const auto is_over = [&] { return stacks + state_.heap.bytes() > limits_.memory_bytes; };

  constexpr size_t least_garbage = 512;
  if (state_.heap.bytes() > 2 * live_heap_bytes_ + stacks + least_garbage || is_over()) {
    meter_.charge(32 + stacks / 4 + live_heap_bytes_ / 32);
    collect_garbage();
  }
  if (is_over()) fault("The story needs more than {} bytes of memory.", limits_.memory_bytes);
}

void Machine::collect_garbage() {
  Heap living;
  state_.for_each_datum([&](Datum& datum) { state_.heap.evacuate(datum, living); });
  state_.heap = std::move(living);
  live_heap_bytes_ = state_.heap.bytes();
}

Datum Machine::pop() {
  if (state_.stack.empty()) [[unlikely]] {
    throw Fault{"A value is missing.", "Does a knot or function here get too few arguments?"};
  }
  const Datum top = state_.stack.back();
  state_.stack.pop_back();
  return top;
}

int32_t Machine::pop_integer(std::string_view purpose) {
  const Datum top = pop();
  if (top.type != Type::integer) fault("{} needs a whole number, not {}.", purpose, describe(top));
  return top.integer();
}

/// Outside an expression, only text has any effect.
void Machine::push_literal(Datum datum) {
  if (state_.thread.top.in_expression) push(datum);
}

void Machine::write_text(const Instruction& instruction) {
  const auto text = program_.tree.text(instruction.text());
  const bool is_tag = instruction.kind == Kind::old_tag;
  if (state_.thread.top.in_expression) {
    push(values_.string(text, is_tag ? Type::tag : Type::string));
  } else if (is_tag) {
    output_.old_tag(text);
  } else {
    output_.write(text);
  }
}

void Machine::write_value() {
  if (state_.stack.empty()) return;
  const Datum value = pop();
  if (value.type == Type::string) {
    output_.write(state_.heap.text(value));
  } else if (value.type != Type::nothing) {
    output_.write(values_.printed(value));
  }
}

[[gnu::always_inline]] inline void Machine::execute(const Instruction& instruction) {
  const uint32_t operand = instruction.operand;
  if (instruction.kind == Kind::container) return count_visit(program_.scopes[operand]);
  const uint32_t scope_before = std::exchange(last_scope_, instruction.scope);
  bool& in_expression = state_.thread.top.in_expression;

  switch (instruction.kind) {
    case Kind::text:
    case Kind::old_tag:
      return write_text(instruction);
    case Kind::glue:
      return output_.glue();
    case Kind::output:
      return write_value();
    case Kind::begin_tag:
      return output_.begin_tag();
    case Kind::end_tag:
      if (const auto tag = output_.end_tag()) push(values_.string(*tag, Type::tag));
      return;
    case Kind::begin_string:
      in_expression = false;
      return output_.begin_string();
    case Kind::end_string:
      in_expression = true;
      return push(values_.string(output_.end_string()));
    case Kind::begin_eval:
    case Kind::end_eval:
      in_expression = instruction.kind == Kind::begin_eval;
      return;

    case Kind::boolean:
      return push_literal(Datum::of(operand != 0));
    case Kind::integer:
      return push_literal({Type::integer, operand});
    case Kind::real:
      return push_literal({Type::real, operand});
    case Kind::nothing:
      return push_literal({Type::nothing});
    case Kind::divert_value:
      return push_literal({Type::divert, operand});
    case Kind::list: {
      const auto& literal = program_.literals[operand];
      meter_.charge(3 + literal.ids.size() / 8);
      return push_literal(state_.heap.add(literal.type, literal.ids));
    }
    case Kind::duplicate:
      push(pop());
      return push(state_.stack.back());
    case Kind::pop:
      pop();
      return;

    case Kind::variable_pointer:
      return push_literal(reference_to(instruction));
    case Kind::read_variable:
      return push(read(instruction));
    case Kind::assign_global:
    case Kind::assign_temporary:
      return assign(instruction);

    case Kind::divert:
    case Kind::call:
    case Kind::tunnel:
      return divert(instruction);
    case Kind::external:
      return call_external(instruction);
    case Kind::return_function:
      return return_from(FrameKind::function);
    case Kind::return_tunnel:
      return return_from(FrameKind::tunnel);
    case Kind::choice:
      return offer_choice(instruction, scope_before);
    case Kind::thread:
      return begin_thread();
    case Kind::done:
      if (state_.suspended.empty()) lines_at_done_ = output_.ended_lines();
      return end_thread();
    case Kind::end:
      return end_story();
    case Kind::block_end:
      return leave_block();
    case Kind::no_op:
      return;

    case Kind::choice_count:
      return push(Datum::of(static_cast<int32_t>(state_.offers.size())));
    case Kind::turns:
      return push({Type::integer, state_.turn});
    case Kind::turns_since:
      return push(Datum::of(turns_since(pop_target("TURNS_SINCE"))));
    case Kind::count_of:
      return push(Datum::of(visits_to(pop_target("READ_COUNT"))));
    case Kind::read_count:
      return push(Datum::of(visits_to(operand)));
    case Kind::visit_index:
      return push(Datum::of(visits_to(program_.scopes[instruction.scope].position) - 1));
    case Kind::shuffle_index:
      return push(shuffle_index(program_.scopes[instruction.scope]));
    case Kind::random:
      return push(random_number());
    case Kind::seed_random:
      state_.seed = pop_integer("SEED_RANDOM");
      state_.last_draw = 0;
      return push({Type::nothing});
    case Kind::list_from_int:
      return push(item_from_number());
    case Kind::list_range:
      return push(list_range());
    case Kind::list_random:
      return push(random_item());

    default: {
      const Datum right = pop();
      if (instruction.kind >= Kind::negate) return push(values_.apply(instruction.kind, right));
      return push(values_.apply(instruction.kind, pop(), right));
    }
  }
}

}  // namespace labyrinth::ink
