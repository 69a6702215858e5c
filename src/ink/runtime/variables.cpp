#include "ink/runtime/machine.hpp"

namespace labyrinth::ink {

Datum* Machine::find_temporary(uint32_t name) {
  auto& all = state_.thread.temporaries;
  const size_t first = state_.thread.top.first_temporary;
  size_t index = first;
  while (index < all.size() && all[index].name != name) ++index;
  meter_.charge((index - first) / 4);
  return index < all.size() ? &all[index].value : nullptr;
}

/// References are shortened as they are made. Chains arise only where a knot's `ref` parameter
/// takes the place of a temporary of the same name, since a divert opens no new frame.
Datum Machine::last_link(Datum reference) {
  const auto& temporaries = state_.thread.temporaries;
  for (size_t hops = 0; reference.type == Type::temporary_ref; ++hops) {
    if (reference.bits >= temporaries.size() || hops > temporaries.size()) {
      fault("A \"ref\" has lost its variable.");
    }
    const Datum next = temporaries[reference.bits].value;
    if (!next.is_reference()) break;
    meter_.charge(1);
    reference = next;
  }
  return reference;
}

Datum& Machine::referent(Datum link) {
  return link.type == Type::global_ref ? state_.globals[link.bits]
                                       : state_.thread.temporaries[link.bits].value;
}

Datum Machine::read(const Instruction& instruction) {
  if (instruction.storage == Storage::global) return state_.globals[instruction.operand];
  if (instruction.storage == Storage::list_item) return values_.lists().single(instruction.operand);
  const Datum* temporary = find_temporary(instruction.operand);
  // A temporary whose declaration was skipped reads as 0.
  if (!temporary) return Datum::of(0);
  return temporary->is_reference() ? referent(last_link(*temporary)) : *temporary;
}

Datum Machine::reference_to(const Instruction& instruction) {
  if (instruction.storage == Storage::global) return {Type::global_ref, instruction.operand};
  auto& all = state_.thread.temporaries;
  const Datum* temporary = find_temporary(instruction.operand);
  if (!temporary) all.push_back({instruction.operand, Datum::of(0)});
  if (temporary && temporary->is_reference()) return *temporary;
  uint32_t index = state_.thread.top.first_temporary;
  while (all[index].name != instruction.operand) ++index;
  return {Type::temporary_ref, index};
}

/// A list that is emptied remembers where its items came from, for LIST_ALL and LIST_INVERT.
void Machine::overwrite(Datum& variable, Datum value) {
  const bool empties = value.type == Type::empty_list && variable.is_list();
  variable = empties ? values_.lists().emptied(variable) : value;
}

void Machine::set_global(uint32_t slot, Datum value) {
  overwrite(state_.globals[slot], value);
}

void Machine::assign(const Instruction& instruction) {
  const Datum value = pop();
  Datum place{Type::global_ref, instruction.operand};
  if (instruction.storage == Storage::temporary) {
    const bool declares = (instruction.flags & assign_flag::reassign) == 0;
    Datum* temporary = find_temporary(instruction.operand);
    if (!temporary && declares) {
      return state_.thread.temporaries.push_back({instruction.operand, value});
    }
    if (!temporary) {
      fault("\"{}\" is assigned to, but its \"~ temp\" line has not run.",
            program_.temporaries.names[instruction.operand]);
    }
    const bool is_itself = value.is_reference() && &referent(last_link(value)) == temporary;
    if (is_itself) return;
    if (declares || !temporary->is_reference()) return overwrite(*temporary, value);
    place = last_link(*temporary);
  }
  overwrite(referent(place), value);
  if (place.type == Type::global_ref && host_->assigned) {
    meter_.charge(10);
    host_->assigned(program_.globals.names[place.bits], values_.exported(referent(place)));
  }
}

}  // namespace labyrinth::ink
