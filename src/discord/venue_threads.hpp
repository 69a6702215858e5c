#pragma once

#include "discord/application.hpp"
#include "discord/rest.hpp"
#include "game/chat/community.hpp"
#include "server/live_world.hpp"

namespace labyrinth::discord {

/// A channel, or one venue's thread in it.
struct Destination {
  std::string guild;
  std::string channel;
  CardId venue;  ///< Empty for the channel itself.
  std::string venue_name;

  std::string key() const { return channel + '/' + venue.text; }
};

/// Nothing if the community has no channel for venues, or if each agent has this venue to
/// themselves.
std::optional<Destination> thread_for(const Community& community, const VenueCard& venue);

/// Finds each venue's thread, and makes it when there is none.
class VenueThreads {
 public:
  using Found = std::function<void(std::expected<std::string, RestAnswer> thread)>;

  VenueThreads(Rest& rest, LiveWorld& world, const Application& application)
      : rest_(rest), world_(world), application_(application) {}

  /// `found` may be called at once.
  void find(const Destination& where, Found found);

  /// The next `find` asks Discord whether this thread still stands.
  void doubt(const std::string& thread);

 private:
  void verify(const Destination& where, const std::string& thread);
  void adopt_or_make(const Destination& where);
  void make(const Destination& where);
  void store(const Destination& where, const std::string& thread);
  void settle(const Destination& where, const std::expected<std::string, RestAnswer>& thread);

  Rest& rest_;
  LiveWorld& world_;
  const Application& application_;
  std::map<std::string, std::string> verified_;
  std::map<std::string, std::vector<Found>> waiting_;
};

}  // namespace labyrinth::discord
