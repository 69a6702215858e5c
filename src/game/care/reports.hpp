#pragma once

#include "game/accounts/accounts.hpp"

namespace labyrinth::care {

/// A report or some feedback, which waits for a moderator.
struct Complaint {
  static constexpr std::string_view kind = "complaint";
  static constexpr Index<Complaint> oldest_first{"complaint.at"};
  static constexpr Index<Complaint> by_sender{"complaint.sender"};

  std::string id;
  AgentId sender;
  Time at{};
  std::string words;

  // Feedback has none of these.
  AgentId accused;
  std::string work;  ///< The id of a card, a story or a picture.
  std::string mask;
  std::vector<std::string> heard;  ///< What the accused had lately said there.

  bool is_feedback() const { return !accused && mask.empty(); }
  void list_in(Listings& listings) const;
};
LABYRINTH_FIELDS(Complaint, id, sender, at, words, accused, work, mask, heard)

void add_reports(Rulebook& rulebook);

}  // namespace labyrinth::care
