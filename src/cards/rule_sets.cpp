#include "cards/rule_sets.hpp"

#include <algorithm>

#include "base/convert.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/card_source.hpp"

namespace labyrinth {
namespace {

const FieldType* rule_for(const RulesSpec& rules, const RuleSetting& setting) {
  const auto fields = rules.type->fields;
  const auto found = std::ranges::find(fields, slug(setting.key),
                                       [](const auto& field) { return slug(field.name); });
  return found == fields.end() ? nullptr : &*found;
}

/// A rule that is a list or a table is set as JSON.
Value setting_value(const FieldType& rule, const std::string& text) {
  if (rule.type->shape == Type::Shape::text) return text;
  const bool is_json = text.starts_with('[') || text.starts_with('{');
  return is_json ? parse_json(text, JsonDialect::handwritten).value_or(text) : Value(text);
}

void refuse_setting(const RuleSetting& setting, std::string message, Diagnostics& diagnostics) {
  add_limited(diagnostics,
              {.file = setting.source, .line = setting.line, .message = std::move(message)});
}

Catalogue::RuleSet make_rule_set(const RulesSpec& rules, const RuleSettings& settings,
                                 Diagnostics& diagnostics) {
  const std::shared_ptr<void> values = rules.make();
  // One rule may have to wait for another, so blame goes to the setting since which all is amiss.
  Result<> valid = rules.validate ? rules.validate(values.get()) : Result<>();
  RuleSetting blamed;
  for (const RuleSetting& setting : settings) {
    const FieldType* rule = rule_for(rules, setting);
    if (!rule) continue;
    Value change;
    change.set(rule->name, setting_value(*rule, setting.value));
    for (const auto& problem : from_value(*rules.type, values.get(), change, Author::person)) {
      refuse_setting(setting, "the rule " + problem.message, diagnostics);
    }
    if (valid) blamed = setting;
    if (rules.validate) valid = rules.validate(values.get());
  }
  if (!valid) refuse_setting(blamed, valid.error().message, diagnostics);
  return {rules.type, values};
}

}  // namespace

std::vector<Catalogue::RuleSet> make_rule_sets(const Vocabulary& vocabulary,
                                               const RuleSettings& settings,
                                               Diagnostics& diagnostics) {
  std::vector<Catalogue::RuleSet> sets;
  std::vector<std::string> names;
  for (const RulesSpec& rules : vocabulary.rules()) {
    sets.push_back(make_rule_set(rules, settings, diagnostics));
    for (const FieldType& field : rules.type->fields) names.emplace_back(field.name);
  }
  for (const RuleSetting& setting : settings) {
    const auto has_it = [&](const RulesSpec& rules) { return rule_for(rules, setting) != nullptr; };
    if (std::ranges::any_of(vocabulary.rules(), has_it)) continue;
    std::string advice = did_you_mean(setting.key, names);
    if (advice.empty()) advice = fmt::format(" The rules are {}.", join_prose(names));
    refuse_setting(setting,
                   fmt::format("there is no rule \"{}\".{}", shorten(setting.key, 60), advice),
                   diagnostics);
  }
  return sets;
}

}  // namespace labyrinth
