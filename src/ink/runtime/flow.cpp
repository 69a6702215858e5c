#include <algorithm>

#include "ink/runtime/machine.hpp"

namespace labyrinth::ink {
namespace {

/// The host's work is unknown, so a turn may call on it only some thousands of times.
constexpr uint64_t external_call_steps = 500;

Fault out_of_content(FrameKind kind, bool choice_used_up) {
  if (choice_used_up) {
    return {"The story ran out of content, with no choice left to offer.",
            "A \"*\" choice can be taken once. Use \"+\" for one that stays, or add \"* -> END\"."};
  }
  if (kind == FrameKind::tunnel) {
    return {"The story ran out of content inside a tunnel.", "End the tunnel with \"->->\"."};
  }
  return {"The story ran out of content.", "End with \"-> DONE\", \"-> END\" or a choice."};
}

Fault wrong_return(FrameKind wanted, FrameKind found) {
  if (wanted == FrameKind::function) return {"\"~ return\" was reached outside a function.", ""};
  if (found == FrameKind::function) return {"\"->->\" was reached inside a function.", ""};
  return {"\"->->\" was reached outside a tunnel.", "Enter a tunnel with \"-> name ->\"."};
}

}  // namespace

void Machine::count_visit(const Scope& scope) {
  if (scope.visit_counter != none) ++state_.visits[scope.visit_counter];
  if (scope.turn_counter != none) state_.visit_turns[scope.turn_counter] = state_.turn + 1;
}

void Machine::jump(uint32_t from, Position target) {
  state_.next = target;
  meter_.charge(
      program_.for_each_entered(from, target, [&](const Scope& scope) { count_visit(scope); }));
}

/// Unlike a direct divert, one through a value counts a named target even from inside it, and
/// counts nothing around it. Stories written on other engines depend on both.
void Machine::jump_to_value(uint32_t from, Position target) {
  if (program_.code[target].kind == Kind::container && program_.node(target).text.size > 0) {
    state_.next = target;
  } else {
    jump(from, target);
  }
}

void Machine::divert(const Instruction& instruction) {
  if ((instruction.flags & divert_flag::conditional) != 0 && !values_.is_true(pop())) return;
  if ((instruction.flags & divert_flag::variable) != 0) {
    const Datum target = read(instruction);
    if (target.type != Type::divert) {
      fault("The story cannot divert to \"{}\", which holds {}.",
            program_.tree.text(program_.node(current_).text), describe(target));
    }
    jump_to_value(instruction.scope, target.bits);
  } else if (instruction.counts) {
    jump(instruction.scope, instruction.operand);
  } else {
    state_.next = instruction.operand;
  }
  if (instruction.kind == Kind::call) push_frame(FrameKind::function);
  if (instruction.kind == Kind::tunnel) push_frame(FrameKind::tunnel);
}

void Machine::push_frame(FrameKind kind) {
  Thread& thread = state_.thread;
  if (thread.callers.size() >= limits_.call_depth) {
    throw Fault{
        fmt::format("Functions and tunnels went more than {} deep.", limits_.call_depth),
        "Look for one that calls itself for ever, or a tunnel that is left without \"->->\"."};
  }
  meter_.charge(2);
  thread.callers.push_back(thread.top);
  thread.top = {kind, false, current_, static_cast<uint32_t>(thread.temporaries.size())};
  if (kind == FrameKind::function) output_.enter_function();
}

void Machine::pop_frame() {
  Thread& thread = state_.thread;
  if (thread.top.kind == FrameKind::function) output_.leave_function();
  state_.next = thread.top.caller + 1;
  last_scope_ = program_.code[thread.top.caller].scope;
  thread.temporaries.resize(thread.top.first_temporary);
  thread.top = thread.callers.back();
  thread.callers.pop_back();
}

void Machine::return_from(FrameKind kind) {
  const Datum onwards = kind == FrameKind::tunnel ? pop() : Datum{Type::nothing};
  if (onwards.type != Type::nothing && onwards.type != Type::divert) {
    fault("\"->->\" needs a divert target, not {}.", describe(onwards));
  }
  const FrameKind found = state_.thread.top.kind;
  if (found == kind) {
    pop_frame();
  } else if (found != FrameKind::host) {
    throw wrong_return(kind, found);
  } else if (onwards.type == Type::nothing) {
    end_thread();
  }
  if (onwards.type == Type::divert) jump_to_value(last_scope_, onwards.bits);
}

void Machine::call_external(const Instruction& instruction) {
  const std::string& name = program_.externals[instruction.operand].name;
  auto& stack = state_.stack;
  if (instruction.size > stack.size()) fault("\"{}\" is given too few arguments.", name);
  if (host_->call) {
    meter_.charge(external_call_steps + 8 * uint64_t{instruction.size});
    const size_t first = stack.size() - instruction.size;
    std::vector<Value> arguments;
    arguments.reserve(instruction.size);
    for (size_t index = first; index < stack.size(); ++index) {
      arguments.push_back(values_.exported(stack[index]));
    }
    const ExternalResult result = host_->call(name, arguments);
    if (!result) throw Fault{result.error().message, ""};
    if (result->has_value()) {
      stack.resize(first);
      return push(values_.imported(**result));
    }
  }
  const Position fallback = program_.fallbacks[instruction.operand];
  if (fallback == none) {
    throw Fault{fmt::format("There is no external function \"{}\" here.", name),
                "An Ink function of the same name would stand in for it."};
  }
  jump(instruction.scope, program_.landing(fallback));
  push_frame(FrameKind::function);
}

Fork Machine::fork(Position position) {
  meter_.charge(16 + state_.thread.bytes() / 32);
  return {state_.thread, position};
}

void Machine::begin_thread() {
  if (state_.suspended.size() >= limits_.threads) {
    throw Fault{fmt::format("Threads went more than {} deep.", limits_.threads),
                "Look for a thread that starts itself."};
  }
  state_.suspended.push_back(fork(current_ + 1));
}

void Machine::end_thread() {
  if (state_.suspended.empty()) {
    state_.next = none;
    return;
  }
  Fork& waiting = state_.suspended.back();
  state_.thread = std::move(waiting.thread);
  state_.next = waiting.position + 1;
  last_scope_ = program_.code[waiting.position].scope;
  state_.suspended.pop_back();
}

void Machine::leave_block() {
  if (state_.thread.top.kind == FrameKind::function) {
    pop_frame();
    return push_literal({Type::nothing});
  }
  ran_out_ = state_.suspended.empty() && state_.thread.top.kind != FrameKind::host;
  end_thread();
}

/// The text comes in up to two parts, last first, each above its own tags.
void Machine::pop_choice_text(Choice& choice) {
  const Datum text = pop();
  if (text.type != Type::string) fault("A choice needs text, not {}.", describe(text));
  meter_.charge(8 + state_.heap.text(text).size() / 4);
  choice.text.insert(0, state_.heap.text(text));
  while (!state_.stack.empty() && state_.stack.back().type == Type::tag) {
    const auto& tag = choice.tags.emplace_back(state_.heap.text(pop()));
    meter_.charge(16 + tag.size());
  }
}

void Machine::offer_choice(const Instruction& instruction, uint32_t from) {
  const auto has = [&](uint8_t flag) { return (instruction.flags & flag) != 0; };
  const bool allowed = !has(choice_flag::condition) || values_.is_true(pop());
  Choice choice;
  if (has(choice_flag::choice_only_text)) pop_choice_text(choice);
  if (has(choice_flag::start_text)) pop_choice_text(choice);
  if (!allowed) return;
  if (has(choice_flag::once_only) && visits_to(instruction.operand) > 0) {
    choice_used_up_ = true;
    return;
  }

  if (state_.offers.size() >= limits_.choices) {
    fault("The story offers more than {} choices at once.", limits_.choices);
  }
  state_.offers.emplace_back(fork(current_)).from = from;
  if (has(choice_flag::invisible)) return state_.choices.push_back({});
  choice.text.erase(choice.text.find_last_not_of(" \t") + 1);
  choice.text.erase(0, choice.text.find_first_not_of(" \t"));
  std::ranges::reverse(choice.tags);
  output_.count(choice.text.size());
  for (const auto& tag : choice.tags) output_.count(tag.size());
  state_.choices.push_back(std::move(choice));
}

void Machine::follow(size_t index) {
  Fork offer = std::move(state_.offers[index]);
  state_.offers.clear();
  state_.choices.clear();
  state_.thread = std::move(offer.thread);
  jump(offer.from, program_.landing(program_.code[offer.position].operand));
}

void Machine::choose(size_t index) {
  ++state_.turn;
  follow(index);
}

/// Keeps the visible choices. If there are only fallbacks, follows the first and returns false.
bool Machine::settle_choices() {
  auto& offers = state_.offers;
  // A fallback choice runs on after DONE. Other engines let that DONE stand for one more line.
  const bool excused = lines_at_done_ && output_.released_lines() <= *lines_at_done_;
  if (offers.empty() && ran_out_ && !excused) {
    throw out_of_content(state_.thread.top.kind, choice_used_up_);
  }
  const auto is_fallback = [&](const Fork& offer) {
    return (program_.code[offer.position].flags & choice_flag::invisible) != 0;
  };
  if (!offers.empty() && std::ranges::all_of(offers, is_fallback)) {
    choice_used_up_ = false;
    follow(0);
    check_memory();
    return false;
  }
  for (auto index = std::ssize(offers); index-- > 0;) {
    if (!is_fallback(offers[index])) continue;
    offers.erase(offers.begin() + index);
    state_.choices.erase(state_.choices.begin() + index);
  }
  // Each choice has its own thread, so this one is of no more use.
  state_.thread = {};
  return true;
}

void Machine::end_story() {
  state_.next = none;
  state_.thread = {};
  state_.suspended.clear();
  state_.offers.clear();
  state_.choices.clear();
  state_.stack = {};
}

void Machine::start_at(Position knot, std::span<const Datum> arguments) {
  end_story();
  state_.thread.top.kind = FrameKind::host;
  state_.stack.assign(arguments.begin(), arguments.end());
  ++state_.turn;
  jump(none, program_.landing(knot));
}

}  // namespace labyrinth::ink
