#pragma once

#include "cards/card.hpp"
#include "cards/formula.hpp"
#include "cards/script.hpp"

namespace labyrinth {

enum class SceneType { private_, public_, immediate };
LABYRINTH_ENUM(SceneType, private_, public_, immediate)

/// What `browse` can come upon.
struct FindableCard : Card {
  double discovery = 100;
  CardId venue;  ///< None means every venue.
  Formula when;
  bool repeat = false;

  void prepare_finding(CardContext& context);
  void check_finding(const Catalogue& cards, CardContext& context) const;
};
LABYRINTH_FIELDS_AFTER(FindableCard, Card, discovery, venue, when, repeat)

struct SceneCard : FindableCard {
  static constexpr std::string_view kind = "scene", folder = "scenes";

  SceneType type = SceneType::private_;
  std::string locale;
  Script content;
  std::string file;
  bool lethal = false;  ///< Players are warned first. A player's scene cannot kill without it.
  bool locking = false;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;
  std::vector<std::string> listings() const;
  std::string variant() const { return locale; }
};
LABYRINTH_FIELDS_AFTER(SceneCard, FindableCard, type, locale, content, file, lethal, locking)

/// Scenes played one after another, sharing the variables that they name alike.
struct DungeonCard : FindableCard {
  static constexpr std::string_view kind = "dungeon", folder = "dungeons";
  static constexpr size_t most_scenes = 50;

  std::vector<CardId> scenes;
  bool locking = false;
  std::string warning;

  void prepare(CardContext& context) { prepare_finding(context); }
  void check(const Catalogue& cards, CardContext& context) const;
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(DungeonCard, FindableCard, scenes, locking, warning)

/// Such a scene is not found on its own.
bool is_in_dungeon(const Catalogue& cards, const SceneCard& scene);

}  // namespace labyrinth
