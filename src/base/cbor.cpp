#include "base/cbor.hpp"

#include <fmt/format.h>

#include <bit>

#include "base/pour.hpp"

namespace labyrinth {
namespace {

enum class Major : uint8_t { positive, negative, bytes, text, list, map, tag, simple };

constexpr uint8_t cbor_false = 20;
constexpr uint8_t cbor_true = 21;
constexpr uint8_t cbor_null = 22;
constexpr uint8_t one_byte_follows = 24;
constexpr uint8_t eight_bytes_follow = 27;

class CborSink {
 public:
  static constexpr bool counts_members = true;

  std::string take() const { return fmt::to_string(out_); }

  void null() { head(Major::simple, cbor_null); }
  void flag(bool value) { head(Major::simple, value ? cbor_true : cbor_false); }
  void integer(int64_t value) {
    head(value < 0 ? Major::negative : Major::positive,
         static_cast<uint64_t>(value < 0 ? ~value : value));
  }
  void real(double value) { wide_head(Major::simple, 3, std::bit_cast<uint64_t>(value)); }
  void text(std::string_view value) { string(Major::text, value); }
  void bytes(std::string_view value) { string(Major::bytes, value); }
  void begin_list(size_t size) { head(Major::list, size); }
  void end_list() {}
  void begin_object(size_t size) { head(Major::map, size); }
  void key(std::string_view name) { text(name); }
  void field(std::string_view name) { text(name); }
  void end_object() {}

 private:
  void first_byte(Major major, uint64_t low_bits) {
    out_.push_back(static_cast<char>(static_cast<uint64_t>(major) << 5 | low_bits));
  }

  void wide_head(Major major, int log_bytes, uint64_t argument) {
    first_byte(major, one_byte_follows + log_bytes);
    for (int shift = (8 << log_bytes) - 8; shift >= 0; shift -= 8) {
      out_.push_back(static_cast<char>(argument >> shift));
    }
  }

  void head(Major major, uint64_t argument) {
    if (argument < one_byte_follows) return first_byte(major, argument);
    wide_head(major, (argument > 0xFF) + (argument > 0xFFFF) + (argument > 0xFFFFFFFF), argument);
  }

  void string(Major major, std::string_view value) {
    head(major, value.size());
    out_.append(value);
  }

  fmt::basic_memory_buffer<char, 4096> out_;
};

class CborReader {
 public:
  explicit CborReader(std::string_view bytes) : rest_(bytes) {}

  bool finished() const { return sound_ && rest_.empty(); }

  Value read(int depth = 0) {
    constexpr int deepest = 80;
    const auto first = take(1);
    if (!sound_ || depth > deepest) return broken();
    const auto major = static_cast<Major>(static_cast<uint8_t>(first[0]) >> 5);
    const int low_bits = first[0] & 31;
    const uint64_t argument = read_argument(low_bits);
    switch (major) {
      case Major::positive:
        return static_cast<int64_t>(argument);
      case Major::negative:
        return ~static_cast<int64_t>(argument);
      case Major::bytes:
      case Major::text:
        return take(argument);
      case Major::list:
        return read_list(argument, depth + 1);
      case Major::map:
        return read_map(argument, depth + 1);
      case Major::simple:
        if (low_bits == eight_bytes_follow) return std::bit_cast<double>(argument);
        if (low_bits == cbor_false || low_bits == cbor_true) return low_bits == cbor_true;
        return low_bits == cbor_null ? Value{} : broken();
      default:
        return broken();
    }
  }

 private:
  Value broken() {
    sound_ = false;
    return {};
  }

  std::string_view take(uint64_t size) {
    if (size > rest_.size()) sound_ = false;
    const auto taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  uint64_t read_argument(int low_bits) {
    if (low_bits < one_byte_follows) return static_cast<uint64_t>(low_bits);
    if (low_bits > eight_bytes_follow) sound_ = false;
    uint64_t argument = 0;
    for (const char byte : take(1ULL << (low_bits - one_byte_follows))) {
      argument = argument << 8 | static_cast<uint8_t>(byte);
    }
    return argument;
  }

  Value read_list(uint64_t size, int depth) {
    Value::Array items;
    while (sound_ && items.size() < size) items.push_back(read(depth));
    return items;
  }

  Value read_map(uint64_t size, int depth) {
    Value::Object members;
    while (sound_ && members.size() < size) {
      Value key = read(depth);
      if (!key.as<std::string>()) return broken();
      members.push_back({std::move(*key.as<std::string>()), read(depth)});
    }
    return members;
  }

  std::string_view rest_;
  bool sound_ = true;
};

}  // namespace

std::string to_cbor(const Type& type, const void* object) {
  CborSink sink;
  pour(type, object, sink);
  return sink.take();
}

Result<Value> parse_cbor(std::string_view bytes) {
  CborReader reader(bytes);
  Value value = reader.read();
  if (!reader.finished()) return fail("damaged", "its bytes are not a whole CBOR value");
  return value;
}

}  // namespace labyrinth
