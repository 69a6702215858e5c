#include <fmt/format.h>

#include <cmath>

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/sink.hpp"

namespace labyrinth {
namespace {

class JsonSink final : public Sink {
 public:
  std::string take() { return std::move(out_); }

  void null() override { separate() += "null"; }
  void flag(bool value) override { separate() += value ? "true" : "false"; }
  void integer(int64_t value) override { separate() += fmt::format_int(value).c_str(); }
  void real(double value) override {
    separate() += std::isfinite(value) ? fmt::to_string(value) : "null";
  }

  void text(std::string_view value) override {
    separate() += '"';
    size_t plain_from = 0;
    for (size_t at = 0; at < value.size(); ++at) {
      const auto byte = static_cast<unsigned char>(value[at]);
      if (byte >= 0x20 && byte != '"' && byte != '\\') continue;
      out_.append(value.substr(plain_from, at - plain_from));
      escape(byte);
      plain_from = at + 1;
    }
    out_.append(value.substr(plain_from)) += '"';
  }

  void bytes(std::string_view value) override { text(to_base64(value)); }

  void begin_list(size_t /*size*/) override { separate() += '['; }
  void end_list() override { out_ += ']'; }
  void begin_object(size_t /*size*/) override { separate() += '{'; }
  void end_object() override { out_ += '}'; }
  void key(std::string_view name) override {
    text(name);
    out_ += ':';
  }

 private:
  std::string& separate() {
    if (!out_.empty() && out_.back() != '[' && out_.back() != '{' && out_.back() != ':')
      out_ += ',';
    return out_;
  }

  void escape(unsigned char byte) {
    if (byte == '\n') {
      out_ += "\\n";
    } else if (byte < 0x20) {
      out_ += fmt::format("\\u{:04x}", byte);
    } else {
      out_ += '\\';
      out_ += static_cast<char>(byte);
    }
  }

  std::string out_;
};

}  // namespace

std::string to_json(const Type& type, const void* object) {
  JsonSink sink;
  pour(type, object, sink);
  return sink.take();
}

}  // namespace labyrinth
