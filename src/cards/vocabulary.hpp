#pragma once

#include <functional>
#include <memory>
#include <span>

#include "cards/card.hpp"

namespace labyrinth {

/// A kind of card, with its C++ type erased so that the loader is compiled once.
struct KindSpec {
  std::string_view kind;
  std::string_view folder;
  const Type* type = nullptr;
  std::shared_ptr<Card> (*make)() = nullptr;
  void* (*whole)(Card&) = nullptr;  ///< The object that `type` describes.
  /// The cards as a `std::vector<const Kind*>`.
  std::shared_ptr<const void> (*typed_list)(std::span<const Card* const>) = nullptr;

  // Null where the kind has no such member.
  void (*prepare)(Card&, CardContext&) = nullptr;
  void (*check)(const Card&, const Catalogue&, CardContext&) = nullptr;
  std::vector<std::string> (*listings)(const Card&) = nullptr;
  std::string (*variant)(const Card&) = nullptr;

  std::vector<std::function<void(const Card&, const Catalogue&, CardContext&)>> later_checks;
};

/// Something that a formula can ask.
struct FactSpec {
  std::string name;
  std::string argument;  ///< Empty for none, a kind of card such as `prop`, or `word`.
  std::string help;
};

/// A function of the game that Ink can call.
struct FunctionSpec {
  std::string name;
  int arity = 0;
  std::string help;
};

/// One system's struct of rules. Each field is a rule of that name.
struct RulesSpec {
  const Type* type = nullptr;
  std::shared_ptr<void> (*make)() = nullptr;
  Result<> (*validate)(const void*) = nullptr;  ///< May be null.
};

/// What the game's systems let decks and distributions say. Registering a name twice throws
/// std::logic_error.
class Vocabulary {
 public:
  template <class Kind>
  void add_kind();

  /// What a later system asks of a kind that was added earlier.
  template <class Kind>
  void add_check(void (*check)(const Kind&, const Catalogue&, CardContext&)) {
    for (auto& spec : kinds_) {
      if (spec.kind != Kind::kind) continue;
      spec.later_checks.emplace_back(
          [check](const Card& card, const Catalogue& catalogue, CardContext& context) {
            check(static_cast<const Kind&>(card), catalogue, context);
          });
    }
  }

  /// `Rules` is a described struct whose defaults are the official rules. It may have
  /// `Result<> validate() const`.
  template <class Rules>
  void add_rules();

  void add_fact(FactSpec fact);
  void add_function(FunctionSpec function);

  const std::vector<KindSpec>& kinds() const { return kinds_; }
  const std::vector<FactSpec>& facts() const { return facts_; }
  const std::vector<FunctionSpec>& functions() const { return functions_; }
  const std::vector<RulesSpec>& rules() const { return rules_; }

  /// Null if there is none.
  const KindSpec* kind(std::string_view name) const;
  const FactSpec* fact(std::string_view name) const;
  const FunctionSpec* function(std::string_view name) const;

 private:
  void add(const KindSpec& kind);
  void add(const RulesSpec& rules);

  std::vector<KindSpec> kinds_;
  std::vector<FactSpec> facts_;
  std::vector<FunctionSpec> functions_;
  std::vector<RulesSpec> rules_;
};

template <class Kind>
void Vocabulary::add_kind() {
  KindSpec spec{.kind = Kind::kind, .folder = Kind::folder, .type = &type_of<Kind>};
  spec.make = []() -> std::shared_ptr<Card> { return std::make_shared<Kind>(); };
  spec.whole = [](Card& card) -> void* { return &static_cast<Kind&>(card); };
  spec.typed_list = [](std::span<const Card* const> cards) -> std::shared_ptr<const void> {
    auto list = std::make_shared<std::vector<const Kind*>>(cards.size());
    for (size_t at = 0; at < cards.size(); ++at) (*list)[at] = static_cast<const Kind*>(cards[at]);
    return list;
  };
  // Members are detected by name alone, so that a wrong signature fails to compile.
  if constexpr (requires { &Kind::prepare; }) {
    spec.prepare = [](Card& card, CardContext& context) {
      static_cast<Kind&>(card).prepare(context);
    };
  }
  if constexpr (requires { &Kind::check; }) {
    spec.check = [](const Card& card, const Catalogue& catalogue, CardContext& context) {
      static_cast<const Kind&>(card).check(catalogue, context);
    };
  }
  if constexpr (requires { &Kind::listings; }) {
    spec.listings = [](const Card& card) -> std::vector<std::string> {
      return static_cast<const Kind&>(card).listings();
    };
  }
  if constexpr (requires { &Kind::variant; }) {
    spec.variant = [](const Card& card) -> std::string {
      return static_cast<const Kind&>(card).variant();
    };
  }
  add(spec);
}

template <class Rules>
void Vocabulary::add_rules() {
  RulesSpec spec{.type = &type_of<Rules>};
  spec.make = []() -> std::shared_ptr<void> { return std::make_shared<Rules>(); };
  if constexpr (requires { &Rules::validate; }) {
    spec.validate = [](const void* rules) { return reflection::as<Rules>(rules).validate(); };
  }
  add(spec);
}

}  // namespace labyrinth
