#include "cards/lone_card.hpp"

#include "base/convert.hpp"
#include "cards/card_reader.hpp"

namespace labyrinth {

LoneCard read_lone_card(const Vocabulary& vocabulary, const KindSpec& kind, Value json,
                        Origin origin, const Catalogue* among) {
  static const Deck no_deck = Deck::of("", {});
  CardFile file{.deck = &no_deck, .kind = &kind, .path = "card", .origin = std::move(origin)};
  tidy_card_json(json);
  LoneCard lone;
  const auto source = read_card(vocabulary, file, json, lone.diagnostics);
  if (!source || has_errors(lone.diagnostics)) return lone;
  if (among)
    check_card(*source, *among->with({{std::string(kind.kind), {source->card}}}), lone.diagnostics);
  if (!has_errors(lone.diagnostics)) lone.card = source->card;
  return lone;
}

Value fields_of_card(const KindSpec& kind, const Card& card) {
  const Value blank = to_value(*kind.type, kind.whole(*kind.make()));
  // `whole` only casts.
  Value fields = to_value(*kind.type, kind.whole(const_cast<Card&>(card)));
  std::erase_if(*fields.as<Value::Object>(),
                [&](const Value::Member& each) { return each.value == blank[each.key]; });
  return fields;
}

}  // namespace labyrinth
