// The saved form. Every number is a base-128 varint, and every sequence has its length first.
//
//   state    version, fingerprint, seed, last draw, turn, visits, turns of visits, globals, stack,
//            next position + 1 (0 if none), thread, choices
//   counts   pairs: the container's position less the one before, and the count
//   thread   frames (kind * 2 + in expression, caller, first temporary), temporaries (name, value)
//   choice   its position, that of the container before it + 1, thread, text, tags
//   value    Type, then its bits; or for a string or list, 0 and its content the first time, and
//            after that its number among those, from 1
//
// Globals and list items are numbered in order of declaration. A temporary's name is given as the
// position of an object that mentions it.

#include "ink/runtime/state.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "ink/runtime/meter.hpp"

namespace labyrinth::ink {
namespace {

constexpr uint32_t state_version = 1;

class StateWriter {
 public:
  StateWriter(const Program& program, const State& state) : program_(program), state_(state) {}

  std::string write() && {
    for (const uint32_t field :
         {state_version, program_.fingerprint, static_cast<uint32_t>(state_.seed), state_.last_draw,
          state_.turn}) {
      number(field);
    }
    counts(state_.visits, program_.visit_counters);
    counts(state_.visit_turns, program_.turn_counters);
    values(state_.globals);
    values(state_.stack);
    number(state_.next + 1);
    thread(state_.thread);
    number(state_.offers.size());
    for (size_t index = 0; index < state_.offers.size(); ++index) {
      choice(state_.offers[index], state_.choices[index]);
    }
    return std::move(bytes_);
  }

 private:
  void number(size_t value) {
    for (; value >= 0x80; value >>= 7) bytes_ += static_cast<char>(value | 0x80);
    bytes_ += static_cast<char>(value);
  }

  void text(std::string_view value) {
    number(value.size());
    bytes_ += value;
  }

  void counts(const std::vector<uint32_t>& counts, const std::vector<Position>& positions) {
    number(counts.size() - std::ranges::count(counts, 0));
    Position before = 0;
    for (size_t index = 0; index < counts.size(); ++index) {
      if (counts[index] == 0) continue;
      number(positions[index] - before);
      number(counts[index]);
      before = positions[index];
    }
  }

  void value(Datum datum) {
    number(static_cast<uint32_t>(datum.type));
    if (!datum.in_heap()) return number(datum.bits);
    const auto [entry, is_new] = objects_.try_emplace(datum.bits, objects_.size() + 1);
    number(is_new ? 0 : entry->second);
    if (!is_new) return;
    if (!datum.is_list()) return text(state_.heap.text(datum));
    number(state_.heap.ids(datum).size());
    for (const uint32_t id : state_.heap.ids(datum)) number(id);
  }

  void values(const std::vector<Datum>& data) {
    number(data.size());
    for (const Datum datum : data) value(datum);
  }

  void frame(const Frame& frame) {
    number(static_cast<uint8_t>(frame.kind) * 2 + (frame.in_expression ? 1 : 0));
    number(frame.caller);
    number(frame.first_temporary);
  }

  void thread(const Thread& thread) {
    number(thread.callers.size() + 1);
    for (const Frame& caller : thread.callers) frame(caller);
    frame(thread.top);
    number(thread.temporaries.size());
    for (const Temporary& temporary : thread.temporaries) {
      number(program_.temporary_mentions[temporary.name]);
      value(temporary.value);
    }
  }

  void choice(const Fork& offer, const Choice& choice) {
    number(offer.position);
    number(offer.from == none ? 0 : program_.scopes[offer.from].position + 1);
    thread(offer.thread);
    text(choice.text);
    number(choice.tags.size());
    for (const auto& tag : choice.tags) text(tag);
  }

  const Program& program_;
  const State& state_;
  std::string bytes_;
  std::unordered_map<uint32_t, size_t> objects_;
};

class StateReader {
 public:
  StateReader(const Program& program, std::string_view bytes, const Limits& limits, State& state)
      : program_(program), bytes_(bytes), limits_(limits), state_(state) {}

  void read() {
    const uint32_t version = number();
    if (version > state_version) fault("The saved story is from a newer release.");
    require(version == state_version, "version");
    if (number() != program_.fingerprint) fault("The saved state belongs to another story.");
    state_.seed = static_cast<int32_t>(number());
    state_.last_draw = number();
    state_.turn = number();
    counts(state_.visits, program_.visit_counters);
    counts(state_.visit_turns, program_.turn_counters);
    state_.heap = {};
    state_.globals = values();
    require(state_.globals.size() == program_.globals.names.size(), "variables");
    state_.stack = values();
    state_.next = below(program_.code.size() + 1, "position") - 1;
    state_.thread = thread();
    for (uint32_t left = length(); left > 0; --left) choice();
    require(state_.next == none || state_.offers.empty(), "choices");
    require(bytes_.empty(), "length");
  }

 private:
  static void require(bool holds, std::string_view part) {
    if (!holds) fault("The saved story is damaged: bad {}.", part);
  }

  uint32_t number() {
    uint64_t value = 0;
    for (int shift = 0;; shift += 7) {
      require(!bytes_.empty() && shift < 32, "length");
      const auto byte = static_cast<uint8_t>(bytes_.front());
      bytes_.remove_prefix(1);
      value |= uint64_t{byte & 0x7FU} << shift;
      if (byte < 0x80) break;
    }
    require(value <= UINT32_MAX, "number");
    return static_cast<uint32_t>(value);
  }

  uint32_t below(size_t bound, std::string_view part) {
    const uint32_t value = number();
    require(value < bound, part);
    return value;
  }

  /// Every element takes a byte at least, so a length cannot ask for much memory.
  uint32_t length() {
    const uint32_t value = number();
    require(value <= bytes_.size(), "length");
    return value;
  }

  std::string_view text() {
    const uint32_t size = length();
    const auto value = bytes_.substr(0, size);
    bytes_.remove_prefix(size);
    require(is_utf8(value), "text");
    return value;
  }

  const Instruction& instruction_at(Position position) const {
    require(position < program_.code.size(), "position");
    return program_.code[position];
  }

  void counts(std::vector<uint32_t>& counts, const std::vector<Position>& positions) {
    Position position = 0;
    for (uint32_t left = length(); left > 0; --left) {
      position += number();
      const auto found = std::ranges::lower_bound(positions, position);
      require(found != positions.end() && *found == position, "visit count");
      counts[found - positions.begin()] = number();
    }
  }

  Datum list(Type type) {
    const auto& table = program_.lists;
    std::vector<uint32_t> ids(length());
    for (uint32_t& id : ids) {
      id = below(type == Type::list ? table.items.size() : table.lists.size(), "list");
    }
    require(type == Type::empty_list || !ids.empty(), "list");
    const Datum datum = state_.heap.add(type, ids);
    std::ranges::sort(ids);
    require(std::ranges::adjacent_find(ids) == ids.end(), "list");
    return datum;
  }

  Datum value() {
    const auto type = static_cast<Type>(below(static_cast<size_t>(Type::empty_list) + 1, "value"));
    const Datum datum{type, number()};
    if (type == Type::boolean) require(datum.bits <= 1, "value");
    if (type == Type::global_ref) require(datum.bits < program_.globals.names.size(), "value");
    if (type == Type::divert) require(instruction_at(datum.bits).kind != Kind::block_end, "value");
    if (!datum.in_heap()) return datum;
    if (datum.bits == 0) {
      return objects_.emplace_back(datum.is_list() ? list(type) : state_.heap.add(type, text()));
    }
    require(datum.bits <= objects_.size() && objects_[datum.bits - 1].type == type, "value");
    return objects_[datum.bits - 1];
  }

  std::vector<Datum> values() {
    std::vector<Datum> data(length());
    for (Datum& datum : data) datum = value();
    return data;
  }

  Frame frame(bool is_bottom) {
    const uint32_t head = below(8, "call stack");
    const Frame frame{static_cast<FrameKind>(head / 2), head % 2 == 1, number(), number()};
    require(is_bottom == (frame.kind <= FrameKind::host), "call stack");
    require(is_bottom || instruction_at(frame.caller).kind != Kind::block_end, "call stack");
    return frame;
  }

  Thread thread() {
    Thread thread;
    const uint32_t depth = length();
    require(depth > 0, "call stack");
    thread.top = frame(true);
    while (thread.callers.size() + 1 < depth) {
      thread.callers.push_back(thread.top);
      thread.top = frame(false);
      require(thread.top.first_temporary >= thread.callers.back().first_temporary, "call stack");
    }
    thread.temporaries.resize(length());
    for (Temporary& temporary : thread.temporaries) {
      const Position mention = number();
      instruction_at(mention);
      const auto name = program_.temporaries.find(program_.tree.text(program_.node(mention).text));
      require(name.has_value(), "variable");
      temporary = {*name, value()};
    }
    require(thread.top.first_temporary <= thread.temporaries.size(), "call stack");
    return thread;
  }

  void choice() {
    require(state_.offers.size() < limits_.choices, "number of choices");
    Fork offer{.position = number()};
    require(instruction_at(offer.position).kind == Kind::choice, "choice");
    if (const uint32_t from = number(); from > 0) {
      require(instruction_at(from - 1).kind == Kind::container, "choice");
      offer.from = instruction_at(from - 1).operand;
    }
    offer.thread = thread();
    state_.offers.push_back(std::move(offer));
    Choice& choice = state_.choices.emplace_back(Choice{std::string(text()), {}});
    for (uint32_t left = length(); left > 0; --left) choice.tags.emplace_back(text());
  }

  const Program& program_;
  std::string_view bytes_;
  const Limits& limits_;
  State& state_;
  std::vector<Datum> objects_;
};

}  // namespace

std::string encode_state(const Program& program, const State& state) {
  return StateWriter(program, state).write();
}

void decode_state(const Program& program, std::string_view bytes, const Limits& limits,
                  State& state) {
  // Saved values are at most a quarter larger than live ones, and a count takes ten bytes at most.
  const size_t counters = state.visits.size() + state.visit_turns.size();
  const size_t most = 2 * (size_t{limits.memory_bytes} + limits.output_bytes) + 10 * counters;
  if (bytes.size() > most) fault("The saved story is larger than {} bytes.", most);
  StateReader(program, bytes, limits, state).read();
}

}  // namespace labyrinth::ink
