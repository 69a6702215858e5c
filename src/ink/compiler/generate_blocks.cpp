// Conditionals and sequences.

#include "ink/compiler/generator.hpp"

namespace labyrinth::ink::syntax {

void Generator::generate(const Conditional& conditional) {
  if (conditional.head != nullptr) {
    emit(Kind::begin_eval);
    operand(*conditional.head);
    emit(Kind::end_eval);
  }
  const NodeId rejoin = detached({.kind = Kind::no_op});
  for (const Branch& each : conditional.branches) branch(each, conditional.multiline, rejoin);
  // With no `else`, the head's value is still there if nothing matched it.
  if (conditional.branches.front().test == Branch::Test::match &&
      conditional.branches.back().test == Branch::Test::match) {
    emit(Kind::pop);
  }
  tree_.append(into_, rejoin);
}

void Generator::branch(const Branch& branch, bool multiline, NodeId rejoin) {
  using enum Branch::Test;
  const Scoped at_branch(where_, branch.where);
  const Scoped in_branch(into_, emit(Kind::container));
  const NodeId body = container("b");
  tree_.append_named(into_, body);

  if (branch.test == match) emit(Kind::duplicate);
  if (branch.value != nullptr) {
    emit(Kind::begin_eval);
    operand(*branch.value);
    if (branch.test == match) emit(Kind::equal);
    emit(Kind::end_eval);
  }
  const bool is_else = branch.test == unmatched || branch.test == otherwise;
  jump(body, is_else ? 0 : divert_flag::conditional);

  into_ = body;
  if (branch.test == match || branch.test == unmatched) emit(Kind::pop);
  if (multiline) emit(Kind::text, "\n");
  block_body(branch.content);
  jump(rejoin);
}

void Generator::generate(const Sequence& sequence) {
  const Scoped in_sequence(into_,
                           emit({.kind = Kind::container,
                                 .flags = container_flag::visits | container_flag::start_only}));
  sequence_index(sequence);

  // A once-only sequence stops at an extra, empty element.
  const size_t count = sequence.elements.size() + ((sequence.type & Sequence::once) != 0 ? 1 : 0);
  const NodeId rejoin = detached({.kind = Kind::no_op});
  for (size_t index = 0; index < count; ++index) {
    const NodeId element = container("s" + std::to_string(index));
    tree_.append_named(into_, element);
    emit(Kind::begin_eval);
    emit(Kind::duplicate);
    emit_integer(index);
    emit(Kind::equal);
    emit(Kind::end_eval);
    jump(element, divert_flag::conditional);

    const Scoped in_element(into_, element);
    emit(Kind::pop);
    if (index < sequence.elements.size()) block_body(sequence.elements[index]);
    jump(rejoin);
  }
  tree_.append(into_, rejoin);
}

/// Leaves the number of this visit's element on the stack.
void Generator::sequence_index(const Sequence& sequence) {
  const size_t count = sequence.elements.size();
  const bool stops = (sequence.type & (Sequence::stopping | Sequence::once)) != 0;
  const size_t last = (sequence.type & Sequence::stopping) != 0 ? count - 1 : count;
  emit(Kind::begin_eval);
  emit(Kind::visit_index);
  if (stops || sequence.type == Sequence::cycle) {
    emit_integer(last);
    emit(stops ? Kind::min : Kind::modulo);
  }
  if ((sequence.type & Sequence::shuffle) != 0) {
    const NodeId shuffled = stops ? detached({.kind = Kind::no_op}) : no_node;
    if (stops) {
      emit(Kind::duplicate);
      emit_integer(last);
      emit(Kind::equal);
      jump(shuffled, divert_flag::conditional);
    }
    emit_integer(last);
    emit(Kind::shuffle_index);
    if (stops) tree_.append(into_, shuffled);
  }
  emit(Kind::end_eval);
}

}  // namespace labyrinth::ink::syntax
