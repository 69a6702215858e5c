#pragma once

#include "cards/card.hpp"
#include "cards/formula.hpp"

namespace labyrinth {

struct QuestStage {
  std::string text;
  CardId venue;
  CardId scene;
  std::string action;
  CardId person;
  Formula until;
};
LABYRINTH_FIELDS(QuestStage, text, venue, scene, action, person, until)

struct QuestCard : Card {
  static constexpr std::string_view kind = "quest", folder = "quests";
  static constexpr size_t most_stages = 20;

  CardId giver;
  Formula when;
  std::vector<CardId> reward;
  std::vector<QuestStage> stages;

  void prepare(CardContext& context);
  void check(const Catalogue& cards, CardContext& context) const;

  /// The listing of the venue where it begins, and `scene:ID`.
  std::vector<std::string> listings() const;
};
LABYRINTH_FIELDS_AFTER(QuestCard, Card, giver, when, reward, stages)

}  // namespace labyrinth
