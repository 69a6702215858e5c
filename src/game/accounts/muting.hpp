#pragma once

#include "base/text.hpp"
#include "engine/news.hpp"

// Nothing is sent on these channels. An onlooker who has one is not given that speaker's notices.
namespace labyrinth {

inline Channel muting_of(const AgentId& speaker) {
  return "mute:" + speaker.text;
}

inline Channel muting_of_mask(std::string_view mask) {
  return "mute-mask:" + fold(mask);
}

/// Empty for a notice from nobody.
inline Channel muting_of(const Notice& notice) {
  if (notice.agent) return muting_of(*notice.agent);
  return notice.name ? muting_of_mask(*notice.name) : Channel();
}

}  // namespace labyrinth
