#include "cards/rule_settings.hpp"

#include "base/text.hpp"

namespace labyrinth {

Result<RuleSetting> parse_rule_setting(std::string_view text, std::string source) {
  const size_t equals = text.find('=');
  const auto key = trim(text.substr(0, equals));
  if (equals == std::string_view::npos || key.empty()) {
    return fail("bad_rule", "{}: expected KEY=VALUE, not \"{}\"", source,
                shorten(printable(text), 60));
  }
  return RuleSetting{std::string(key), std::string(trim(text.substr(equals + 1))),
                     std::move(source)};
}

}  // namespace labyrinth
