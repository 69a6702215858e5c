#pragma once

#include "cards/card.hpp"

// What Eliza writes with.
namespace labyrinth::eliza {

struct Stranger {
  std::string name;  ///< "heron"
  std::string look;  ///< "a heron in waders"
};
LABYRINTH_FIELDS(Stranger, name, look)

struct ThemeCard : Card {
  static constexpr std::string_view kind = "theme", folder = "themes";

  std::vector<std::string> keywords;  ///< By which a request asks for it.
  std::vector<Stranger> strangers;
  std::vector<std::string> adjectives;
  std::vector<std::string> materials;

  void prepare(CardContext& context);
};
LABYRINTH_FIELDS_AFTER(ThemeCard, Card, keywords, strangers, adjectives, materials)

/// Three make a scene, two a venue and two a prop.
enum class FragmentPart { meeting, trouble, parting, room, detail, thing, quirk };
LABYRINTH_ENUM(FragmentPart, meeting, trouble, parting, room, detail, thing, quirk)

struct FragmentCard : Card {
  static constexpr std::string_view kind = "fragment", folder = "fragments";

  FragmentPart part = FragmentPart::trouble;
  CardId theme;  ///< None means that it suits any.
  std::vector<std::string> lines;
  int attack = 0;  ///< These four are a thing's.
  int defense = 0;
  std::vector<std::string> utility;
  std::string slot;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// The name of its part.
  std::vector<std::string> listings() const;

  std::string text() const;
};
LABYRINTH_FIELDS_AFTER(FragmentCard, Card, part, theme, lines, attack, defense, utility, slot)

/// Heads every scene. A trouble sets it, and a parting reads it.
inline constexpr std::string_view scene_variables = "VAR went = \"oddly\"\n";

/// What each blank stands for, by its name in lower case.
using Fillings = std::map<std::string, std::string>;

/// The names of the blanks in `text`, in lower case.
std::vector<std::string> blanks_in(std::string_view text);

/// `$Name` begins with a capital where `$name` does not. Every blank must have a filling.
std::string fill_blanks(std::string_view text, const Fillings& fillings);

}  // namespace labyrinth::eliza
