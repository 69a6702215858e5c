#include "cards/load.hpp"

#include <algorithm>
#include <deque>
#include <tuple>

#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "cards/card_reader.hpp"
#include "cards/deck_layout.hpp"
#include "cards/limits.hpp"
#include "cards/rule_sets.hpp"
#include "cards/shelf.hpp"

namespace labyrinth {
namespace {

class CatalogueLoader {
 public:
  CatalogueLoader(const Vocabulary& vocabulary, std::span<const Deck> decks)
      : vocabulary_(vocabulary), decks_(decks) {}

  Loaded load(const RuleSettings& settings) {
    auto rules = make_rule_sets(vocabulary_, settings, diagnostics_);
    for (const Deck& deck : decks_) read_deck(deck);
    // References are checked only among sound cards, so that one fault is not reported as many.
    if (has_errors(diagnostics_)) return {nullptr, std::move(diagnostics_)};

    std::vector<std::string> names;
    names.reserve(order_.size());
    for (const Deck* deck : order_) names.push_back(deck->name());
    auto catalogue =
        std::make_shared<const Catalogue>(shelve(), std::move(rules), std::move(names));
    for (const CardSource& source : cards_) check_card(source, *catalogue, diagnostics_);
    for (const Deck& deck : decks_) warn_of_unused_scripts(deck);
    if (has_errors(diagnostics_)) catalogue.reset();
    return {std::move(catalogue), std::move(diagnostics_), std::move(overrides_)};
  }

 private:
  void read_deck(const Deck& deck) {
    if (!begun_.insert(&deck).second) return;
    for (const Diagnostic& each : deck.diagnostics()) add_limited(diagnostics_, each);
    read_requirements(deck);
    order_.push_back(&deck);
    const size_t cards_before = cards_read_;
    for (CardFile& file : find_card_files(vocabulary_, deck, diagnostics_)) {
      read_cards(files_.emplace_back(std::move(file)));
    }
    const auto is_its_fault = [&](const Diagnostic& each) {
      return each.severity == Severity::error && each.file.starts_with(deck.locate());
    };
    if (cards_read_ == cards_before && std::ranges::none_of(diagnostics_, is_its_fault)) {
      add_limited(diagnostics_, {.file = deck.locate(),
                                 .message = "this deck has no cards",
                                 .hint = "Cards are .json files in " + kind_folders(vocabulary_)});
    }
  }

  void read_requirements(const Deck& deck) {
    for (const std::string& name : deck.manifest().required) {
      const auto is_it = [&](const Deck& other) { return other.answers_to(name); };
      if (const auto required = std::ranges::find_if(decks_, is_it); required != decks_.end()) {
        read_deck(*required);
        continue;
      }
      add_limited(diagnostics_,
                  {.file = deck.locate("deck.toml"),
                   .line = deck.manifest().required_line,
                   .message = fmt::format("\"{}\" requires the deck \"{}\", which is not loaded",
                                          deck.name(), shorten(name, 60)),
                   .hint = "Add it with --deck, or choose a distribution that has it."});
    }
  }

  void read_cards(CardFile& file) {
    for (const Value& json : open_card_file(file, diagnostics_)) {
      if (++cards_read_ == deck_limits::cards + 1) {
        const auto message = fmt::format("a world can have at most {} cards", deck_limits::cards);
        add_limited(diagnostics_, file.diagnostic(Severity::error, json.line, message));
      }
      if (cards_read_ > deck_limits::cards || !has_room(diagnostics_, Severity::error)) return;
      if (auto source = read_card(vocabulary_, file, json, diagnostics_)) add(std::move(*source));
    }
  }

  void add(CardSource source) {
    const KindSpec& kind = *source.file->kind;
    const Card& card = *source.card;
    const auto [place, is_new] = places_.try_emplace(
        {kind.kind, card.id.text, kind.variant ? kind.variant(card) : ""}, cards_.size());
    if (is_new) return cards_.push_back(std::move(source));
    CardSource& earlier = cards_[place->second];
    if (earlier.file->deck != source.file->deck) {
      overrides_.push_back(
          {std::string(kind.kind), card.id, card.origin.deck, earlier.card->origin.deck});
      earlier = std::move(source);
      return;
    }
    CardContext(source, diagnostics_)
        .error("id",
               fmt::format("\"{}\" is already the id of the {} at {}:{}; give one of them another",
                           card.id.text, kind.kind, earlier.file->path, earlier.json->line));
  }

  std::vector<std::shared_ptr<const Shelf>> shelve() const {
    std::vector<std::shared_ptr<const Shelf>> shelves;
    for (const KindSpec& kind : vocabulary_.kinds()) {
      std::vector<std::shared_ptr<const Card>> cards;
      for (const CardSource& source : cards_) {
        if (source.file->kind == &kind) cards.push_back(source.card);
      }
      shelves.push_back(std::make_shared<const Shelf>(kind, std::move(cards)));
    }
    return shelves;
  }

  void warn_of_unused_scripts(const Deck& deck) {
    std::set<std::string_view> used;
    for (const CardFile& file : files_) {
      if (file.deck == &deck) used.insert(file.scripts_read.begin(), file.scripts_read.end());
    }
    for (const auto& [path, bytes] : deck.files()) {
      if (!fold(path).ends_with(".ink") || used.contains(path)) continue;
      add_limited(diagnostics_,
                  {Severity::warning, deck.locate(path), 0,
                   "no card names this script as its \"file\", and none INCLUDEs it"});
    }
  }

  using Identity = std::tuple<std::string_view, std::string, std::string>;  // Kind, id, variant.

  const Vocabulary& vocabulary_;
  std::span<const Deck> decks_;
  std::set<const Deck*> begun_;
  std::vector<const Deck*> order_;
  Diagnostics diagnostics_;
  std::vector<Override> overrides_;
  std::deque<CardFile> files_;
  std::vector<CardSource> cards_;
  std::map<Identity, size_t> places_;
  size_t cards_read_ = 0;
};

}  // namespace

Loaded load_catalogue(const Vocabulary& vocabulary, std::span<const Deck> decks,
                      const RuleSettings& settings) {
  return CatalogueLoader(vocabulary, decks).load(settings);
}

}  // namespace labyrinth
