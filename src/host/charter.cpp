#include "host/charter.hpp"

#include "base/cbor.hpp"
#include "base/convert.hpp"
#include "engine/audit.hpp"

namespace labyrinth {
namespace {

constexpr const char* charter_key = "charter";

}  // namespace

std::string secret_from(std::optional<uint64_t> seed) {
  return to_hex(seed ? hash_of(fmt::format("world seed {}", *seed)) : random_digest());
}

Result<Charter> read_charter(Store& store) {
  try {
    const auto record = store.read(setup_kind, charter_key);
    if (!record) return fail("bad_world", "this world is damaged: its settings are missing");
    const auto value = parse_cbor(record->bytes);
    Charter charter;
    if (!value || has_errors(from_value(charter, *value, Author::program)) ||
        !digest_from_hex(charter.secret)) {
      return fail("bad_world", "this world is damaged: its settings cannot be read");
    }
    return charter;
  } catch (const StoreFailure& failure) {
    return fail("bad_world", "this world is damaged: {}", failure.what());
  }
}

Batch batch_of(const Charter& charter) {
  return {.version = 1, .writes = {{std::string(setup_kind), charter_key, to_cbor(charter)}}};
}

}  // namespace labyrinth
