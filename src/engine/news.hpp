#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/reflect.hpp"

namespace labyrinth {

/// Names an audience, such as one agent or everyone in a place.
using Channel = std::string;

inline Channel channel_of(const AgentId& agent) {
  return "agent:" + agent.text;
}

/// Carries a channel's notices, for someone whose view its changes leave as it is.
inline Channel earshot_of(const Channel& channel) {
  return "earshot:" + channel;
}

enum class NoticeKind { notice, speech, scene, tidings };
LABYRINTH_ENUM(NoticeKind, notice, speech, scene, tidings)

/// Something that onlookers are told. `to_json` gives the public form.
struct Notice {
  NoticeKind kind = NoticeKind::notice;
  std::string text;
  std::optional<AgentId> agent;
  std::optional<std::string> name;
  std::optional<std::string> said;

  Channel channel;
  AgentId except;  ///< Who learns of it from their reply instead.
};
LABYRINTH_FIELDS(Notice, kind, text, agent, name, said)

/// What a durable group of commands means for those who did not send them.
struct News {
  std::vector<Notice> notices;
  std::set<Channel> stirred;  ///< Whose views may have changed.
};

}  // namespace labyrinth
