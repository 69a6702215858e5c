#include "host/transfer.hpp"

#include <sodium.h>

#include <istream>
#include <ostream>

#include "base/json.hpp"
#include "base/text.hpp"
#include "engine/audit.hpp"
#include "game/game.hpp"
#include "host/whereabouts.hpp"
#include "store/packing.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {
namespace {

constexpr size_t records_per_batch = 1000;
constexpr size_t longest_exported_line = 2 * max_record_bytes;

struct ExportedRecord {
  std::string kind;
  Bytes key;
  Bytes cbor;
};
LABYRINTH_FIELDS(ExportedRecord, kind, key, cbor)

void for_each_record(Store& store, const std::function<void(RecordWrite)>& visit) {
  for (const auto& kind : store.kinds()) {
    for (auto page = store.records(kind, {}, records_per_batch); !page.empty();
         page = store.records(kind, page.back().key, records_per_batch)) {
      for (auto& record : page) visit({kind, record.key, std::move(record.bytes)});
    }
  }
}

/// Gathers records into batches, and lists each in its indexes anew.
class Shelver {
 public:
  Shelver(const std::function<void(const Batch&)>& add, Time clock) : add_(add), clock_(clock) {}

  void shelve(RecordWrite record) {
    if (record.kind != setup_kind) list(record);
    batch_.writes.push_back(std::move(record));
    if (batch_.writes.size() == records_per_batch) flush();
  }

  void flush() {
    batch_.version = 1;
    batch_.clock = clock_;
    add_(std::exchange(batch_, {}));
  }

 private:
  void list(const RecordWrite& record) {
    const auto& kinds = game_rulebook().kinds();
    const auto kind = kinds.find(record.kind);
    if (kind == kinds.end()) {
      throw StoreFailure(printable(fmt::format("this release knows no kind {}", record.kind)));
    }
    const auto value = kind->second.type->decode(*record.bytes);
    if (!value) {
      throw StoreFailure(printable(
          fmt::format("{} {} cannot be read: {}", record.kind, record.key, value.error().message)));
    }
    std::ranges::move(kind->second.type->listings(value->get()), std::back_inserter(batch_.listed));
  }

  const std::function<void(const Batch&)>& add_;
  Time clock_;
  Batch batch_;
};

/// Reads an export, and throws at its first fault.
class ExportReader {
 public:
  ExportReader(std::istream& in, std::string source) : in_(in), source_(std::move(source)) {}

  void read_into(const std::function<void(const Batch&)>& add) {
    const Value heading = next();
    const auto* format = heading["labyrinth_world"].as<int64_t>();
    const auto* clock = heading["clock"].as<int64_t>();
    if (!format || !clock) complain("this is not what `world export` writes");
    if (*format != std::ssize(world_migrations())) {
      complain(
          "another release wrote this; move the world with `world backup` and `world restore`");
    }
    Shelver shelver(add, Time(*clock));
    for (;;) {
      const Digest before = checksum_;
      const Value line = next();
      if (line.find("kind")) {
        shelver.shelve(
            {std::string(line["kind"].text()), decode(line["key"]), decode(line["cbor"])});
        continue;
      }
      if (line["checksum"].text() != to_hex(before)) complain("a line has been changed or lost");
      return shelver.flush();
    }
  }

 private:
  [[noreturn]] void complain(std::string_view fault) const {
    throw StoreFailure(fmt::format("{}:{}: {}", source_, number_, fault));
  }

  Value next() {
    ++number_;
    std::string line;
    for (int byte = 0; (byte = in_.rdbuf()->sbumpc()) != '\n'; line += static_cast<char>(byte)) {
      if (byte == std::char_traits<char>::eof()) complain("it ends too soon");
      if (line.size() > longest_exported_line) complain("the line is too long");
    }
    if (line.ends_with('\r')) line.pop_back();
    checksum_ = keyed_hash(checksum_, line);
    auto json = parse_json(line);
    if (!json) complain("this is not what `world export` writes");
    return std::move(*json);
  }

  std::string decode(const Value& encoded) const {
    const std::string_view text = encoded.text();
    std::string bytes(text.size(), 0);
    size_t size = 0;
    if (text.empty()) return bytes;
    if (sodium_base642bin(reinterpret_cast<uint8_t*>(bytes.data()), bytes.size(), text.data(),
                          text.size(), nullptr, &size, nullptr,
                          sodium_base64_VARIANT_ORIGINAL) != 0) {
      complain("its base64 is damaged");
    }
    bytes.resize(size);
    return bytes;
  }

  std::istream& in_;
  std::string source_;
  size_t number_ = 0;
  Digest checksum_{};
};

}  // namespace

Result<> copy_world(const std::string& from, const std::string& to) {
  if (!is_database(from) && !is_database(to)) return SqliteStore::back_up(from, to);
  const auto snapshot = snapshot_of(from);
  if (!snapshot) return std::unexpected(snapshot.error());
  return fill_world(to, [&](const auto& add) {
    Shelver shelver(add, (*snapshot)->clock());
    for_each_record(**snapshot, [&](RecordWrite record) { shelver.shelve(std::move(record)); });
    shelver.flush();
  });
}

Result<> export_world(const std::string& world, std::ostream& out) {
  const auto snapshot = snapshot_of(world);
  if (!snapshot) return std::unexpected(snapshot.error());
  Digest checksum{};
  const auto write = [&](const std::string& line) {
    checksum = keyed_hash(checksum, line);
    if (!(out << line << '\n')) throw StoreFailure("the output cannot be written");
  };
  try {
    write(fmt::format(R"({{"labyrinth_world":{},"clock":{}}})", world_migrations().size(),
                      (*snapshot)->clock().count()));
    size_t count = 0;
    for_each_record(**snapshot, [&](RecordWrite record) {
      write(to_json(ExportedRecord{record.kind, {record.key}, {std::move(*record.bytes)}}));
      ++count;
    });
    write(fmt::format(R"({{"records":{},"checksum":"{}"}})", count, to_hex(checksum)));
    if (!out.flush()) throw StoreFailure("the output cannot be written");
    return {};
  } catch (const StoreFailure& failure) {
    return fail("bad_world", "{}: cannot be exported: {}", shown_world(world), failure.what());
  }
}

Result<> import_world(std::istream& in, const std::string& source, const std::string& world) {
  return fill_world(world, [&](const auto& add) { ExportReader(in, source).read_into(add); });
}

}  // namespace labyrinth
