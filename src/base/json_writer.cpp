#include <fmt/format.h>

#include <cmath>

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/pour.hpp"

namespace labyrinth {
namespace {

class JsonSink {
 public:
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
    for (const char each : value) {
      if (static_cast<unsigned char>(each) >= 0x20 && each != '"' && each != '\\') {
        *next++ = each;
      } else {
        next = escape(each, next);
      }
    }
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
