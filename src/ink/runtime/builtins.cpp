#include <numeric>

#include "base/text.hpp"
#include "ink/runtime/machine.hpp"

namespace labyrinth::ink {
namespace {

/// The Lehmer generator of inkjs, so that a seed tells the same story on both.
class Lehmer {
 public:
  explicit Lehmer(int64_t seed) : state_(seed % modulus) {
    if (state_ <= 0) state_ += modulus - 1;
  }

  uint32_t next() {
    state_ = state_ * 48271 % modulus;
    return static_cast<uint32_t>(state_);
  }

 private:
  static constexpr int64_t modulus = 2147483647;
  int64_t state_;
};

}  // namespace

const Scope& Machine::counted_scope(Position position, uint32_t Scope::* counter) const {
  const Instruction& there = program_.code[position];
  if (there.kind != Kind::container || program_.scopes[there.operand].*counter == none) {
    fault("The story keeps no count of visits to \"{}\".", shorten(program_.path(position), 100));
  }
  return program_.scopes[there.operand];
}

int32_t Machine::visits_to(Position position) const {
  const Scope& scope = counted_scope(position, &Scope::visit_counter);
  return static_cast<int32_t>(state_.visits[scope.visit_counter] & INT32_MAX);
}

int32_t Machine::turns_since(Position position) const {
  const Scope& scope = counted_scope(position, &Scope::turn_counter);
  const uint32_t visit = state_.visit_turns[scope.turn_counter];
  return visit == 0 ? -1 : static_cast<int32_t>(state_.turn + 1 - visit);
}

Position Machine::pop_target(std::string_view purpose) {
  const Datum target = pop();
  if (target.type != Type::divert) {
    throw Fault{fmt::format("{} needs a divert target, not {}.", purpose, describe(target)),
                fmt::format("Write it with an arrow: {}(-> name).", purpose)};
  }
  return target.bits;
}

uint32_t Machine::draw() {
  meter_.charge(2);
  return state_.last_draw = Lehmer(int64_t{state_.seed} + state_.last_draw).next();
}

Datum Machine::random_number() {
  const int64_t most = pop_integer("RANDOM");
  const int64_t least = pop_integer("RANDOM");
  if (most < least) fault("RANDOM({}, {}) needs the smaller number first.", least, most);
  return Datum::of(static_cast<int32_t>(least + draw() % (most - least + 1)));
}

Datum Machine::random_item() {
  const Datum list = pop();
  if (!list.is_list()) fault("LIST_RANDOM needs a list, not {}.", describe(list));
  const auto items = values_.lists().items(list);
  if (items.empty()) return values_.lists().single(std::nullopt);
  return values_.lists().single(items[draw() % items.size()]);
}

/// Nothing is stored: each pass through the sequence is dealt afresh, up to the present card.
Datum Machine::shuffle_index(const Scope& scope) {
  const int32_t size = pop_integer("A shuffle");
  const int32_t visit = pop_integer("A shuffle");
  if (size <= 0 || visit < 0) fault("A shuffle has nothing to choose from.");
  const int32_t dealt = visit % size;
  meter_.charge(8 + size + dealt * (4 + static_cast<uint64_t>(size) / 32));

  Lehmer dice(int64_t{scope.path_sum} + visit / size + state_.seed);
  std::vector<int32_t> deck(static_cast<size_t>(size));
  std::iota(deck.begin(), deck.end(), 0);
  const auto pick = [&] { return deck.begin() + dice.next() % std::ssize(deck); };
  for (int32_t card = 0; card < dealt; ++card) deck.erase(pick());
  return Datum::of(*pick());
}

Datum Machine::item_from_number() {
  const int32_t value = pop_integer("Making a list item from a number");
  const Datum name = pop();
  const auto text = name.type == Type::string ? state_.heap.text(name) : std::string_view();
  meter_.charge(16 + text.size() / 8);
  const auto list = program_.lists.find_list(text);
  if (!list) fault("There is no LIST called \"{}\".", shorten(text, 80));
  return values_.lists().single(program_.lists.item_with_value(*list, value));
}

Datum Machine::list_range() {
  const Datum high = pop();
  const Datum low = pop();
  const Datum list = pop();
  if (!list.is_list()) fault("LIST_RANGE needs a list first, not {}.", describe(list));
  return values_.lists().range(list, low, high);
}

}  // namespace labyrinth::ink
