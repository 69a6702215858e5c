#pragma once

#include "base/diagnostic.hpp"
#include "cards/vocabulary.hpp"

// A card as someone types it: JSON, or a name, `field: value` lines and prose.
namespace labyrinth::workshop {

inline constexpr size_t max_card_bytes = 32 << 10;

/// The field that `key` means, however it is spelt; null if none.
const FieldType* field_called(const KindSpec& kind, std::string_view key);

/// The card as an object, from text or from an object. Every value knows its line.
std::expected<Value, Diagnostic> parse_card(const KindSpec& kind, const Value& written);

/// What a `field: value` line means by `text`.
Value value_for(const FieldType& field, std::string_view text);

/// The field that takes a card's prose: a scene's script, or else the description.
std::string_view prose_field(std::string_view kind);

}  // namespace labyrinth::workshop
