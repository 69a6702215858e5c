#include "engine/own_records.hpp"

#include "base/cbor.hpp"

namespace labyrinth {

void RememberedReply::write(const Reply& reply) {
  encoded.content = to_cbor(type_of<Reply>, &reply);
}

Reply RememberedReply::read() const {
  Reply reply;
  const auto value = parse_cbor(encoded.content);
  if (!value || !from_value(reply, *value, Author::program).empty())
    throw StoreFailure(fmt::format("{}/{} is damaged", kind, id));
  return reply;
}

}  // namespace labyrinth
