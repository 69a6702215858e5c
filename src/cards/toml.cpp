#include "cards/toml.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>
#include <tuple>

#include "base/files.hpp"
#include "base/text.hpp"
#include "cards/limits.hpp"
#include "cards/pasted_text.hpp"

namespace labyrinth {
namespace {

Value toml_value(const toml::node& node, int depth);

Value toml_table(const toml::table& table, int depth) {
  Value::Object members;
  for (const auto& [key, member] : table) {
    members.push_back({std::string(key.str()), toml_value(member, depth + 1)});
  }
  std::ranges::sort(members, {},
                    [](const auto& each) { return std::tie(each.value.line, each.key); });
  return members;
}

Value toml_content(const toml::node& node, int depth) {
  if (const auto* table = node.as_table()) return toml_table(*table, depth);
  if (const auto* array = node.as_array()) {
    Value::Array items;
    for (const auto& item : *array) items.push_back(toml_value(item, depth + 1));
    return items;
  }
  if (const auto* text = node.as_string()) return tidy_text(text->get());
  if (const auto* integer = node.as_integer()) return integer->get();
  if (const auto* real = node.as_floating_point()) return real->get();
  if (const auto* flag = node.as_boolean()) return flag->get();
  std::ostringstream text;
  if (const auto* date = node.as_date()) text << date->get();
  if (const auto* time = node.as_time()) text << time->get();
  if (const auto* moment = node.as_date_time()) text << moment->get();
  return text.str();
}

Value toml_value(const toml::node& node, int depth) {
  constexpr int deepest = 32;
  if (depth > deepest) throw toml::parse_error("it is nested too deeply", node.source());
  Value value = toml_content(node, depth);
  value.line = static_cast<int>(node.source().begin.line);
  return value;
}

}  // namespace

std::expected<Value, Diagnostic> parse_toml(std::string_view bytes) {
  if (bytes.size() > deck_limits::toml_bytes) {
    return std::unexpected(Diagnostic{
        .message = fmt::format("is over the limit of {} bytes", deck_limits::toml_bytes)});
  }
  const auto text = decode_text(bytes);
  if (!text) return std::unexpected(Diagnostic{.message = text.error().message});
  // toml++ recurses once for each part of a dotted key, without limit.
  constexpr int most_dots = 1000;
  if (std::ranges::count(*text, '.') > most_dots) {
    return std::unexpected(
        Diagnostic{.message = fmt::format("can hold at most {} full stops", most_dots)});
  }
  try {
    return toml_value(toml::parse(*text), 0);
  } catch (const toml::parse_error& error) {
    const auto lines = split(*text, '\n');
    const size_t line = std::clamp<size_t>(error.source().begin.line, 1, lines.size());
    return std::unexpected(
        Diagnostic{.line = static_cast<int>(line),
                   .message = fmt::format("this is not valid TOML: {}", error.description()),
                   .source_line = std::string(lines[line - 1]),
                   .hint = pasting_hint(lines[line - 1])});
  }
}

}  // namespace labyrinth
