#include "cards/card_context.hpp"

#include "base/text.hpp"
#include "cards/card_source.hpp"
#include "cards/catalogue.hpp"

namespace labyrinth {

void CardContext::error(std::string_view field, std::string_view message) {
  report(Severity::error, field, message);
}

void CardContext::warn(std::string_view field, std::string_view message) {
  report(Severity::warning, field, message);
}

void CardContext::report(Severity severity, std::string_view field, std::string_view message) {
  if (!has_room(diagnostics_, severity)) return;
  add_limited(diagnostics_,
              source_.file->diagnostic(severity, source_.line_of(field),
                                       fmt::format("{}: {}", source_.describe(field), message)));
}

void CardContext::within(std::string_view field, double value, double lowest, double highest) {
  if (value >= lowest && value <= highest) return;
  error(field, fmt::format("should be from {} to {}, not {}", lowest, highest, value));
}

void CardContext::color(std::string& color, std::string_view field) {
  std::string digits = fold(trim(color));
  if (digits.empty()) return color.clear();
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3)
    digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  if (digits.size() != 6 || digits.find_first_not_of("0123456789abcdef") != std::string::npos) {
    return error(field, fmt::format("should be a colour such as \"#c8a24a\", not \"{}\"",
                                    shorten(color, 40)));
  }
  color = '#' + digits;
}

void CardContext::require(const Catalogue& catalogue, std::string_view kind, std::string_view field,
                          std::string_view id, Severity severity) {
  if (id.empty() || catalogue.find(kind, id) || !has_room(diagnostics_, severity)) return;
  report(severity, field,
         fmt::format("no {} has the id \"{}\".{}", kind, shorten(id, 60),
                     catalogue.suggest_id(kind, id)));
}

}  // namespace labyrinth
