#pragma once

#include <memory>

#include "cards/card.hpp"

namespace labyrinth {

class Shelf;

struct KindCount {
  std::string kind;
  std::string folder;  ///< The kind's plural.
  size_t count = 0;
};

/// Every card and rule of a world. It never changes, so any number of threads may share it.
/// Lists are in the order of decks, then of files by path, then as written; a card that overrides
/// another takes its place. Cards that share an id count as one, the first variant standing for
/// them everywhere but in `variants`.
class Catalogue {
 public:
  struct RuleSet {
    const Type* type = nullptr;
    std::shared_ptr<const void> values;
  };

  /// Cards by the name of their kind.
  using Additions = std::map<std::string, std::vector<std::shared_ptr<const Card>>, std::less<>>;

  Catalogue(std::vector<std::shared_ptr<const Shelf>> shelves, std::vector<RuleSet> rules,
            std::vector<std::string> decks);

  /// Another, in which these follow the others of their kind, and oust any with the same id.
  std::shared_ptr<const Catalogue> with(const Additions& additions) const;

  /// By exact id; null if there is none.
  template <class Kind>
  const Kind* find(std::string_view id) const {
    return static_cast<const Kind*>(find(Kind::kind, id));
  }
  const Card* find(std::string_view kind, std::string_view id) const;

  /// By id, id in any case, or name; a deck's card before a player's. The error is `unknown_card`,
  /// with a suggestion.
  template <class Kind>
  Result<const Kind*> named(std::string_view text) const {
    const auto card = named(Kind::kind, text);
    if (!card) return std::unexpected(card.error());
    return static_cast<const Kind*>(*card);
  }
  Result<const Card*> named(std::string_view kind, std::string_view text) const;

  template <class Kind>
  const std::vector<const Kind*>& all() const {
    return typed<Kind>(all_of(Kind::kind));
  }

  /// Those with `key` among their listings, which include `tag:TAG`, `name:SLUG-OF-NAME` and
  /// `author:ACCOUNT`.
  template <class Kind>
  const std::vector<const Kind*>& listed(std::string_view key) const {
    return typed<Kind>(listed_under(Kind::kind, key));
  }

  /// The cards with this id; the one whose variant is empty comes first.
  template <class Kind>
  const std::vector<const Kind*>& variants(std::string_view id) const {
    return typed<Kind>(variants_of(Kind::kind, id));
  }

  /// Throws std::logic_error if `Rules` was never registered.
  template <class Rules>
  const Rules& rules() const {
    return reflection::as<Rules>(rules_of(type_of<Rules>));
  }

  /// No other catalogue of this process has the same.
  uint64_t serial() const { return serial_; }

  /// Every rule by name, with its value in this world.
  Value rule_values() const;

  /// The id that `text` is most likely meant for, as ` Did you mean "x"?`, or nothing.
  std::string suggest_id(std::string_view kind, std::string_view text) const;

  /// For every registered kind, in the order of registration.
  std::vector<KindCount> counts() const;
  const std::vector<std::string>& decks() const { return decks_; }

 private:
  template <class Kind>
  static const std::vector<const Kind*>& typed(const void* list) {
    static const std::vector<const Kind*> none;
    return list ? reflection::as<std::vector<const Kind*>>(list) : none;
  }

  const Shelf* shelf(std::string_view kind) const;
  const void* all_of(std::string_view kind) const;
  const void* listed_under(std::string_view kind, std::string_view key) const;
  const void* variants_of(std::string_view kind, std::string_view id) const;
  const void* rules_of(const Type& type) const;

  std::vector<std::shared_ptr<const Shelf>> shelves_;
  std::vector<RuleSet> rules_;
  std::vector<std::string> decks_;
  uint64_t serial_;

  struct ByKind;
  std::shared_ptr<const ByKind> by_kind_;
};

}  // namespace labyrinth
