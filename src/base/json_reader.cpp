#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>

#include "base/json.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

/// Builds a Value from Boost.JSON's events, as its own trees cannot keep lines.
struct TreeBuilder {
  using Failure = boost::json::error_code;
  using Text = boost::json::string_view;

  static constexpr size_t max_object_size = 100'000;
  static constexpr size_t max_array_size = 1'000'000;
  static constexpr size_t max_key_size = 4096;
  static constexpr size_t max_string_size = 16 << 20;

  bool add(Value value) {
    value.line = line;
    return attach(std::move(value));
  }

  bool attach(Value value) {
    if (open.empty()) {
      root = std::move(value);
    } else if (auto* items = open.back().as<Value::Array>()) {
      items->push_back(std::move(value));
    } else {
      open.back().as<Value::Object>()->back().value = std::move(value);
    }
    return true;
  }

  bool begin(Value container) {
    open.push_back(std::move(container));
    open.back().line = line;
    return true;
  }

  bool end() {
    Value container = std::move(open.back());
    open.pop_back();
    return attach(std::move(container));
  }

  bool keep(Text part) {
    pending.append(part.data(), part.size());
    return true;
  }

  std::string finish(Text part) {
    keep(part);
    return std::exchange(pending, {});
  }

  bool on_document_begin(Failure&) { return true; }
  bool on_document_end(Failure&) { return true; }
  bool on_object_begin(Failure&) { return begin(Value::Object{}); }
  bool on_object_end(size_t, Failure&) { return end(); }
  bool on_array_begin(Failure&) { return begin(Value::Array{}); }
  bool on_array_end(size_t, Failure&) { return end(); }
  bool on_key_part(Text part, size_t, Failure&) { return keep(part); }
  bool on_key(Text part, size_t, Failure&) {
    open.back().as<Value::Object>()->push_back({finish(part), {}});
    return true;
  }
  bool on_string_part(Text part, size_t, Failure&) { return keep(part); }
  bool on_string(Text part, size_t, Failure&) { return add(finish(part)); }
  bool on_number_part(Text, Failure&) { return true; }
  bool on_int64(int64_t number, Text, Failure&) { return add(number); }
  bool on_uint64(uint64_t number, Text, Failure&) { return add(static_cast<double>(number)); }
  bool on_double(double number, Text, Failure&) { return add(number); }
  bool on_bool(bool flag, Failure&) { return add(flag); }
  bool on_null(Failure&) { return add({}); }
  bool on_comment_part(Text, Failure&) { return true; }
  bool on_comment(Text, Failure&) { return true; }

  Value root;
  std::vector<Value> open;
  std::string pending;
  int line = 0;
};

std::string json_hint(std::string_view line, size_t column) {
  const auto rest = line.substr(std::min(column, line.size()));
  if (rest.starts_with("“") || rest.starts_with("”") || line.contains("”:")) {
    return "Use plain quotes (\") in place of curly ones.";
  }
  if (rest.starts_with('\'')) return "Use double quotes (\") in place of single ones.";
  if (rest.starts_with('\n')) return "Close the quotes, or write a line break inside them as \\n.";
  if (trim(line.substr(0, column)).empty() && (rest.starts_with('"') || rest.starts_with('{'))) {
    return "Is a comma missing at the end of the line before?";
  }
  return {};
}

Diagnostic json_fault(std::string_view text, size_t offset, std::string_view cause) {
  const auto before = text.substr(0, offset);
  const size_t start = before.rfind('\n') + 1;
  const auto line = text.substr(start, std::min(text.find('\n', offset), text.size()) + 1 - start);
  return {
      .line = static_cast<int>(std::ranges::count(before, '\n')) + 1,
      .message = fmt::format("this is not valid JSON: {} at column {}", cause, offset - start + 1),
      .source_line = std::string(trim(line)),
      .hint = json_hint(line, offset - start)};
}

/// Whether `text` is only blanks and comments, which is so if they can stand inside an empty list.
bool holds_no_value(std::string_view text) {
  const std::string list = "[" + std::string(text) + "\n]";
  boost::json::parse_options options;
  options.allow_comments = true;
  boost::json::basic_parser<TreeBuilder> parser(options);
  boost::json::error_code failure;
  return parser.write_some(false, list.data(), list.size(), failure) == list.size() && !failure &&
         parser.handler().root.size() == 0;
}

}  // namespace

std::expected<Value, Diagnostic> parse_json(std::string_view text, JsonDialect dialect) {
  if (!is_utf8(text)) return std::unexpected(Diagnostic{.message = "this is not valid UTF-8"});
  const bool handwritten = dialect == JsonDialect::handwritten;
  boost::json::parse_options options;
  options.max_depth = 64;
  options.allow_comments = handwritten;
  options.allow_trailing_commas = handwritten;
  boost::json::basic_parser<TreeBuilder> parser(options);

  // Handwritten text is fed a line at a time, which is how the builder learns lines.
  size_t offset = 0;
  for (bool more = true; more;) {
    const size_t newline = handwritten ? text.find('\n', offset) : std::string_view::npos;
    more = newline != std::string_view::npos && newline + 1 < text.size();
    const size_t end = more ? newline + 1 : text.size();
    if (handwritten) ++parser.handler().line;
    if (parser.done()) {
      if (holds_no_value(text.substr(offset))) break;
      const size_t extra = text.find_first_not_of(" \t\n", offset);
      return std::unexpected(json_fault(text, extra, "more text after the end"));
    }
    boost::json::error_code failure;
    // Boost 1.81 gives a wild count if the text ends in a comment that stands for a value.
    offset += std::min(end - offset,
                       parser.write_some(more, text.data() + offset, end - offset, failure));
    if (failure) return std::unexpected(json_fault(text, offset, failure.message()));
    if (offset < end) return std::unexpected(json_fault(text, offset, "more text after the end"));
  }
  return std::move(parser.handler().root);
}

}  // namespace labyrinth
