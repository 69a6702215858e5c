#pragma once

#include <boost/unordered/unordered_flat_map.hpp>

#include "base/hash.hpp"
#include "cards/vocabulary.hpp"

namespace labyrinth {

/// The cards of one kind, with their indexes.
class Shelf {
 public:
  struct List {
    std::vector<const Card*> cards;
    std::shared_ptr<const void> typed;  ///< The same, as a `std::vector<const Kind*>`.
  };

  Shelf(const KindSpec& kind, std::vector<std::shared_ptr<const Card>> cards);

  /// See Catalogue::with.
  Shelf with(std::span<const std::shared_ptr<const Card>> added) const;

  const KindSpec& kind() const { return kind_; }
  const List& all() const { return all_; }

  /// Null where the list would be empty.
  const List* variants(std::string_view id) const { return look_up(by_id_, id); }
  const List* listed(std::string_view key) const { return look_up(listings_, key); }

  /// By id, id in any case, or name; null if there is none.
  const Card* named(std::string_view text) const;

  /// The card whose id or name `text` is, or is most likely a slip for; null if none is close.
  const Card* closest(std::string_view text) const;

 private:
  using Index = boost::unordered_flat_map<std::string, List, TextHash, std::equal_to<>>;

  static const List* look_up(const Index& index, std::string_view key);
  void add_listings(const Card& card);

  KindSpec kind_;
  std::vector<std::shared_ptr<const Card>> owned_;
  List all_;
  Index by_id_;
  Index by_folded_id_;
  Index listings_;
};

}  // namespace labyrinth
