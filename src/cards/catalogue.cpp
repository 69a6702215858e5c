#include "cards/catalogue.hpp"

#include <atomic>
#include <stdexcept>

#include "base/convert.hpp"
#include "base/text.hpp"
#include "cards/shelf.hpp"

namespace labyrinth {

/// Kinds are few and fixed, and asked for at every look-up.
struct KindHash {
  size_t operator()(std::string_view kind) const {
    return kind.empty() ? 0
                        : kind.size() << 16 | static_cast<size_t>(kind.front() << 8 | kind.back());
  }
};

struct Catalogue::ByKind : boost::unordered_flat_map<std::string_view, const Shelf*, KindHash> {};

Catalogue::Catalogue(std::vector<std::shared_ptr<const Shelf>> shelves, std::vector<RuleSet> rules,
                     std::vector<std::string> decks)
    : shelves_(std::move(shelves)), rules_(std::move(rules)), decks_(std::move(decks)) {
  static std::atomic<uint64_t> made;
  serial_ = ++made;
  auto by_kind = std::make_shared<ByKind>();
  for (const auto& each : shelves_) by_kind->emplace(each->kind().kind, each.get());
  by_kind_ = std::move(by_kind);
}

std::shared_ptr<const Catalogue> Catalogue::with(const Additions& additions) const {
  auto shelves = shelves_;
  for (auto& each : shelves) {
    if (const auto added = additions.find(each->kind().kind); added != additions.end())
      each = std::make_shared<const Shelf>(each->with(added->second));
  }
  return std::make_shared<const Catalogue>(std::move(shelves), rules_, decks_);
}

const Shelf* Catalogue::shelf(std::string_view kind) const {
  const auto found = by_kind_->find(kind);
  return found == by_kind_->end() ? nullptr : found->second;
}

const Card* Catalogue::find(std::string_view kind, std::string_view id) const {
  const Shelf* cards = shelf(kind);
  const auto* list = cards ? cards->variants(id) : nullptr;
  return list ? list->cards.front() : nullptr;
}

Result<const Card*> Catalogue::named(std::string_view kind, std::string_view text) const {
  const Shelf* cards = shelf(kind);
  if (const Card* card = cards ? cards->named(text) : nullptr) return card;
  const Card* close = cards ? cards->closest(text) : nullptr;
  return fail("unknown_card", "There is no {} called \"{}\".{}", kind, shorten(printable(text), 60),
              close ? fmt::format(" Did you mean \"{}\"?", close->name) : "");
}

std::string Catalogue::suggest_id(std::string_view kind, std::string_view text) const {
  const Shelf* cards = shelf(kind);
  const Card* close = cards ? cards->closest(text) : nullptr;
  return close ? fmt::format(" Did you mean \"{}\"?", close->id.text) : "";
}

const void* Catalogue::all_of(std::string_view kind) const {
  const Shelf* cards = shelf(kind);
  return cards ? cards->all().typed.get() : nullptr;
}

const void* Catalogue::listed_under(std::string_view kind, std::string_view key) const {
  const Shelf* cards = shelf(kind);
  const auto* list = cards ? cards->listed(key) : nullptr;
  return list ? list->typed.get() : nullptr;
}

const void* Catalogue::variants_of(std::string_view kind, std::string_view id) const {
  const Shelf* cards = shelf(kind);
  const auto* list = cards ? cards->variants(id) : nullptr;
  return list ? list->typed.get() : nullptr;
}

const void* Catalogue::rules_of(const Type& type) const {
  for (const RuleSet& each : rules_) {
    if (each.type == &type) return each.values.get();
  }
  throw std::logic_error("these rules were never registered");
}

Value Catalogue::rule_values() const {
  Value values = Value::Object{};
  for (const RuleSet& each : rules_) {
    for (const FieldType& field : each.type->fields) {
      values.set(field.name, to_value(*field.type, field.in(each.values.get())));
    }
  }
  return values;
}

std::vector<KindCount> Catalogue::counts() const {
  std::vector<KindCount> counts;
  counts.reserve(shelves_.size());
  for (const auto& each : shelves_) {
    counts.push_back({std::string(each->kind().kind), std::string(each->kind().folder),
                      each->all().cards.size()});
  }
  return counts;
}

}  // namespace labyrinth
