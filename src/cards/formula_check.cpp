#include "cards/formula_check.hpp"

#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "cards/formula.hpp"

namespace labyrinth {
namespace {

struct FormulaChecker {
  const Vocabulary& vocabulary;
  const Catalogue& catalogue;
  CardContext& context;

  void search(const Type& type, const void* object, const std::string& path) const {
    const auto below = [&](std::string_view key) {
      return fmt::format("{}{}{}", path, path.empty() ? "" : ".", key);
    };
    if (&type == &type_of<Formula>) {
      for (const FactUse& use : reflection::as<Formula>(object).facts()) check(use, path);
    } else if (type.item) {
      size_t index = 0;
      type.for_each(object, [&](std::string_view key, const void* item) {
        if (type.shape == Type::Shape::optional) return search(*type.item, item, path);
        const bool is_list = type.shape == Type::Shape::list;
        search(*type.item, item, is_list ? below(std::to_string(index++)) : below(key));
      });
    }
    for (const FieldType& field : type.fields)
      search(*field.type, field.in(object), below(field.name));
  }

  void check(const FactUse& use, std::string_view field) const {
    const auto refuse = [&](std::string_view why) {
      context.error(field, fmt::format("at column {}, \"{}\" {}", use.column, use.fact, why));
    };
    const FactSpec* fact = vocabulary.fact(use.fact);
    if (!fact) return refuse("is not a fact." + known_facts(use.fact));
    if (fact->argument.empty() != use.argument.empty()) {
      return refuse(fact->argument.empty()
                        ? "takes nothing in brackets"
                        : fmt::format("should be written {}({})", fact->name, fact->argument));
    }
    if (vocabulary.kind(fact->argument)) {
      context.require(catalogue, fact->argument, field, use.argument, Severity::warning);
    }
  }

  std::string known_facts(std::string_view written) const {
    std::vector<std::string> names;
    for (const FactSpec& fact : vocabulary.facts()) names.push_back(fact.name);
    const std::string suggestion = did_you_mean(written, names);
    return suggestion.empty() ? fmt::format(" The facts are {}.", join_prose(names)) : suggestion;
  }
};

}  // namespace

void check_formulas(const CardSource& source, const Catalogue& catalogue, CardContext& context) {
  const KindSpec& kind = *source.file->kind;
  FormulaChecker{*source.vocabulary, catalogue, context}.search(*kind.type,
                                                                kind.whole(*source.card), "");
}

}  // namespace labyrinth
