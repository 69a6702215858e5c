#pragma once

#include "game/eliza/taste.hpp"

// Making a card out of fragments. It stores nothing.
namespace labyrinth::eliza {

enum class Form { scene, venue, prop };
LABYRINTH_ENUM(Form, scene, venue, prop)

struct Brief {
  Form form = Form::scene;
  std::string wish;  ///< What a player asked for, in their words.
  CardId venue;      ///< Where a scene or a prop is to be found.
  CardId theme;      ///< None leaves it to the wish, and then to her taste.
};
LABYRINTH_FIELDS(Brief, form, wish, venue, theme)

struct Stitched {
  Value card;
  Recipe recipe;
};

/// The error's code is `no_fragments`.
Result<Stitched> stitch(Transaction& tx, const Brief& brief);

/// Whether any of her themes answers to a word of the wish.
bool has_theme_for(const Catalogue& cards, std::string_view wish);

}  // namespace labyrinth::eliza
