#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/pour.hpp"

namespace labyrinth {
namespace {

bool needs_escape(char byte) {
  return static_cast<unsigned char>(byte) < 0x20 || byte == '"' || byte == '\\';
}

/// The same for any of eight bytes at once.
bool needs_escape(uint64_t bytes) {
  constexpr uint64_t ones = 0x0101'0101'0101'0101;
  const auto any_below = [](uint64_t word, uint64_t limit) {
    return (word - limit * ones) & ~word;
  };
  return (any_below(bytes, 0x20) | any_below(bytes ^ '"' * ones, 1) |
          any_below(bytes ^ '\\' * ones, 1)) &
         0x80 * ones;
}

class JsonSink {
 public:
  static constexpr bool counts_members = false;

  std::string take() const { return fmt::to_string(out_); }

  void null() { word("null"); }
  void flag(bool value) { word(value ? "true" : "false"); }
  void integer(int64_t value) {
    const fmt::format_int digits(value);
    word({digits.data(), digits.size()});
  }
  void real(double value) { word(std::isfinite(value) ? fmt::to_string(value) : "null"); }

  void text(std::string_view value) {
    constexpr size_t longest_escape = 6;
    separate();
    out_.reserve(out_.size() + longest_escape * value.size() + 2);
    char* next = out_.end();
    *next++ = '"';
    for (uint64_t bytes = 0; value.size() >= sizeof(bytes); value.remove_prefix(sizeof(bytes))) {
      std::memcpy(&bytes, value.data(), sizeof(bytes));
      std::memcpy(next, &bytes, sizeof(bytes));
      next = needs_escape(bytes) ? escape_each(value.substr(0, sizeof(bytes)), next)
                                 : next + sizeof(bytes);
    }
    next = escape_each(value, next);
    *next++ = '"';
    out_.resize(static_cast<size_t>(next - out_.data()));
  }

  void bytes(std::string_view value) { text(to_base64(value)); }

  void begin_list(size_t /*size*/) { open('['); }
  void end_list() { close(']'); }
  void begin_object(size_t /*size*/) { open('{'); }
  void end_object() { close('}'); }
  void key(std::string_view name) {
    text(name);
    out_.push_back(':');
    follows_value_ = false;
  }
  void field(std::string_view name) {
    separate();
    out_.push_back('"');
    out_.append(name);
    out_.push_back('"');
    out_.push_back(':');
    follows_value_ = false;
  }

 private:
  void separate() {
    if (std::exchange(follows_value_, true)) out_.push_back(',');
  }

  void word(std::string_view letters) {
    separate();
    out_.append(letters);
  }

  void open(char bracket) {
    separate();
    out_.push_back(bracket);
    follows_value_ = false;
  }

  void close(char bracket) {
    out_.push_back(bracket);
    follows_value_ = true;
  }

  static char* escape_each(std::string_view bytes, char* next) {
    for (const char each : bytes) {
      if (needs_escape(each)) {
        next = escape(each, next);
      } else {
        *next++ = each;
      }
    }
    return next;
  }

  static char* escape(char byte, char* next) {
    if (byte == '\n') return fmt::format_to(next, "\\n");
    if (byte == '"' || byte == '\\') return fmt::format_to(next, "\\{}", byte);
    return fmt::format_to(next, "\\u{:04x}", int{byte});
  }

  fmt::basic_memory_buffer<char, 8192> out_;
  bool follows_value_ = false;
};

}  // namespace

std::string to_json(const Type& type, const void* object) {
  JsonSink sink;
  pour(type, object, sink);
  return sink.take();
}

}  // namespace labyrinth
