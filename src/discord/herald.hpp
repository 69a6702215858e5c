#pragma once

#include "discord/outbox.hpp"

namespace labyrinth::discord {

struct Delivery {
  Destination where;
  Post post;
};

/// Whether Discord may have to hear of it: only speech, public scenes, milestones and pings.
bool is_for_discord(const Notice& notice);

/// What is said in a place goes to the servers of those who are in it.
std::vector<Delivery> deliveries_of(Transaction& tx, const std::vector<Notice>& notices);

}  // namespace labyrinth::discord
