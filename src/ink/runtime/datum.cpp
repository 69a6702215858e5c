#include "ink/runtime/datum.hpp"

#include <cstring>

namespace labyrinth::ink {

Datum Heap::add(Type type, std::string_view text) {
  const size_t place = words_.size();
  words_.resize(place + 1 + (text.size() + sizeof(uint32_t) - 1) / sizeof(uint32_t));
  words_[place] = static_cast<uint32_t>(text.size());
  if (!text.empty()) std::memcpy(&words_[place + 1], text.data(), text.size());
  return {type, static_cast<uint32_t>(place)};
}

Datum Heap::add(Type type, std::span<const uint32_t> ids) {
  return add(type, std::string_view(reinterpret_cast<const char*>(ids.data()), ids.size_bytes()));
}

void Heap::evacuate(Datum& datum, Heap& other) {
  constexpr uint32_t moved = 1U << 31;
  if (!datum.in_heap()) return;
  uint32_t& header = words_[datum.bits];
  if ((header & moved) == 0) header = moved | other.add(datum.type, text(datum)).bits;
  datum.bits = header & ~moved;
}

}  // namespace labyrinth::ink
