#include "cards/shelf.hpp"

#include <unordered_set>

#include "base/text.hpp"

namespace labyrinth {

Shelf::Shelf(const KindSpec& kind, std::vector<std::shared_ptr<const Card>> cards)
    : kind_(kind), owned_(std::move(cards)) {
  std::vector<const List*> ids_in_order;
  by_id_.reserve(owned_.size());  // So that no list moves.
  for (const auto& card : owned_) {
    List& same_id = by_id_[card->id.text];
    if (same_id.cards.empty()) ids_in_order.push_back(&same_id);
    const bool leads = kind_.variant && kind_.variant(*card).empty();
    same_id.cards.insert(leads ? same_id.cards.begin() : same_id.cards.end(), card.get());
  }
  for (const List* same_id : ids_in_order) {
    const Card* card = same_id->cards.front();
    all_.cards.push_back(card);
    by_folded_id_[fold(card->id)].cards.push_back(card);
    add_listings(*card);
  }
  all_.typed = kind_.typed_list(all_.cards);
  for (Index* index : {&by_id_, &listings_}) {
    for (auto& [key, list] : *index) list.typed = kind_.typed_list(list.cards);
  }
}

Shelf Shelf::with(std::span<const std::shared_ptr<const Card>> added) const {
  std::unordered_set<std::string_view> ousted;
  for (const auto& card : added) ousted.insert(card->id.text);
  auto cards = owned_;
  std::erase_if(cards, [&](const auto& card) { return ousted.contains(card->id.text); });
  cards.insert(cards.end(), added.begin(), added.end());
  return {kind_, std::move(cards)};
}

void Shelf::add_listings(const Card& card) {
  auto keys = kind_.listings ? kind_.listings(card) : std::vector<std::string>();
  for (const auto& tag : card.tags) keys.push_back("tag:" + tag);
  if (card.origin.author) keys.push_back("author:" + card.origin.author.text);
  for (const Card* variant : variants(card.id)->cards) {
    if (const auto name = slug(variant->name); !name.empty()) keys.push_back("name:" + name);
  }
  for (const auto& key : keys) {
    auto& cards = listings_[key].cards;
    if (cards.empty() || cards.back() != &card) cards.push_back(&card);
  }
}

const Shelf::List* Shelf::look_up(const Index& index, std::string_view key) {
  const auto found = index.find(key);
  return found == index.end() ? nullptr : &found->second;
}

const Card* Shelf::named(std::string_view text) const {
  const List* found = variants(text);
  if (!found) found = look_up(by_folded_id_, fold(trim(text)));
  if (found) return found->cards.front();
  const std::string name = slug(text);
  const Card* players = nullptr;
  for (const List* list :
       {listed("name:" + name), listed("name:the-" + name), look_up(by_folded_id_, name)}) {
    if (list && !list->cards.front()->origin.author) return list->cards.front();
    if (list && !players) players = list->cards.front();
  }
  return players;
}

const Card* Shelf::closest(std::string_view text) const {
  if (const Card* card = named(text)) return card;
  std::vector<std::string> spellings;
  for (const Card* card : all_.cards) {
    spellings.push_back(card->id.text);
    spellings.push_back(card->name);
  }
  const auto spelling = nearest(text, spellings);
  return spelling ? named(*spelling) : nullptr;
}

}  // namespace labyrinth
