#include "engine/record.hpp"

#include "base/cbor.hpp"
#include "base/convert.hpp"

namespace labyrinth {

std::string sortable(Time time) {
  return fmt::format("{:012x}", time.count());
}

Result<RecordType::Owned> RecordType::decode(std::string_view bytes) const {
  const auto value = parse_cbor(bytes);
  if (!value) return std::unexpected(value.error());
  Owned record = create();
  // An unknown field is a fault too: writing the record again would lose it.
  const auto problems = from_value(*type, record.get(), *value, Author::program);
  if (!problems.empty()) return fail("damaged", "{}", problems.front().message);
  return record;
}

}  // namespace labyrinth
