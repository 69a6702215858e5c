#pragma once

#include "game/agents/agent.hpp"

namespace labyrinth {

/// Notices on this channel are milestones for every community.
inline const Channel world_channel = "world";

/// A role of the chat server that the host lets a venue's `role` stand for.
struct AllowedRole {
  std::string name;  ///< As a slug.
  std::string role;
};
LABYRINTH_FIELDS(AllowedRole, name, role)

/// A chat server, and what its host has chosen. Channels and roles go by the server's own ids.
struct Community {
  static constexpr std::string_view kind = "community";
  static constexpr Index<Community> everywhere{"community.all"};
  static constexpr size_t most_allowed_roles = 100;

  std::string id;             ///< As in `Account::community`.
  std::string venue_channel;  ///< Holds a thread for each venue.
  std::string news_channel;
  std::vector<AllowedRole> roles;
  bool trusted = false;  ///< Those who manage it moderate the world.

  void list_in(Listings& listings) const { listings.add(everywhere, {}); }
};
LABYRINTH_FIELDS(Community, id, venue_channel, news_channel, roles, trusted)

/// Notices on this channel are milestones for one community.
inline Channel channel_of(const Community& community) {
  return "community:" + community.id;
}

/// Where a community hears what is said in one venue.
struct VenueThread {
  static constexpr std::string_view kind = "venue_thread";

  std::string id;  ///< The channel that holds it, a slash, and the venue.
  std::string thread;
};
LABYRINTH_FIELDS(VenueThread, id, thread)

}  // namespace labyrinth
