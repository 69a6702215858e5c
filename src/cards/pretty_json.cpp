#include "cards/pretty_json.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

std::string indented_json(const Value& value, const std::string& indent) {
  constexpr size_t longest_on_a_line = 40;
  std::string flat = to_json(value);
  if (value.size() == 0 || (flat.size() <= longest_on_a_line && !indent.empty())) return flat;
  const std::string inner = indent + "  ";
  std::vector<std::string> lines;
  const auto* members = value.as<Value::Object>();
  lines.reserve(value.size());
  for (size_t at = 0; at < value.size(); ++at) {
    lines.push_back(members ? fmt::format("{}{}: {}", inner, to_json((*members)[at].key),
                                          indented_json((*members)[at].value, inner))
                            : inner + indented_json(value.at(at), inner));
  }
  return fmt::format("{}\n{}\n{}{}", flat.front(), join(lines, ",\n"), indent, flat.back());
}

}  // namespace

std::string to_pretty_json(const Value& value) {
  return indented_json(value, "") + '\n';
}

}  // namespace labyrinth
