#include "cards/vocabulary.hpp"

#include <algorithm>
#include <stdexcept>

namespace labyrinth {
namespace {

template <class Specs, class Name>
auto* find_spec(const Specs& specs, std::string_view name, Name name_of) {
  const auto found = std::ranges::find(specs, name, name_of);
  return found == specs.end() ? nullptr : &*found;
}

void forbid_repeat(bool repeated, std::string_view what, std::string_view name) {
  if (repeated)
    throw std::logic_error(fmt::format("the {} \"{}\" is registered twice", what, name));
}

}  // namespace

const KindSpec* Vocabulary::kind(std::string_view name) const {
  return find_spec(kinds_, name, &KindSpec::kind);
}

const FactSpec* Vocabulary::fact(std::string_view name) const {
  return find_spec(facts_, name, &FactSpec::name);
}

const FunctionSpec* Vocabulary::function(std::string_view name) const {
  return find_spec(functions_, name, &FunctionSpec::name);
}

void Vocabulary::add_fact(FactSpec fact) {
  forbid_repeat(this->fact(fact.name) != nullptr, "fact", fact.name);
  facts_.push_back(std::move(fact));
}

void Vocabulary::add_function(FunctionSpec function) {
  forbid_repeat(this->function(function.name) != nullptr, "function", function.name);
  functions_.push_back(std::move(function));
}

void Vocabulary::add(const KindSpec& kind) {
  forbid_repeat(this->kind(kind.kind) != nullptr, "kind", kind.kind);
  kinds_.push_back(kind);
}

void Vocabulary::add(const RulesSpec& rules) {
  for (const auto& earlier : rules_) {
    for (const auto& field : rules.type->fields) {
      const auto* same = find_spec(earlier.type->fields, field.name, &FieldType::name);
      forbid_repeat(same != nullptr, "rule", field.name);
    }
  }
  rules_.push_back(rules);
}

}  // namespace labyrinth
