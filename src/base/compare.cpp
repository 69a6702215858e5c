#include "base/compare.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>

namespace labyrinth {
namespace {

bool same_items(const Type& type, const void* a, const void* b) {
  const size_t size = type.size(a);
  if (size != type.size(b)) return false;
  boost::container::small_vector<std::pair<std::string_view, const void*>, 16> of_a;
  of_a.reserve(size);
  type.for_each(a, [&](std::string_view key, const void* item) { of_a.emplace_back(key, item); });
  auto next = of_a.begin();
  bool equal = true;
  type.for_each(b, [&](std::string_view key, const void* item) {
    equal = equal && next->first == key && same(*type.item, next->second, item);
    ++next;
  });
  return equal;
}

}  // namespace

bool same(const Type& type, const void* a, const void* b) {
  switch (type.shape) {
    using enum Type::Shape;
    case flag:
    case integer:
    case duration:
    case choice:
      return type.get_integer(a) == type.get_integer(b);
    case real:
      return reflection::as<double>(a) == reflection::as<double>(b);
    case text:
    case bytes:
      return type.get_text(a) == type.get_text(b);
    case any:
      return reflection::as<Value>(a) == reflection::as<Value>(b);
    case optional:
    case list:
    case map:
      return same_items(type, a, b);
    case record:
      break;
  }
  return std::ranges::all_of(type.fields, [&](const FieldType& field) {
    return same(*field.type, field.in(a), field.in(b));
  });
}

}  // namespace labyrinth
