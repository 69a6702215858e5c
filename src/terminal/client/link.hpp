#pragma once

#include <memory>
#include <variant>

#include "engine/news.hpp"
#include "engine/reply.hpp"
#include "engine/verb.hpp"

namespace labyrinth::terminal {

struct Request {
  std::string id;
  std::string line;
  std::optional<std::string> at;
};
LABYRINTH_FIELDS(Request, id, line, at)

struct Welcome {
  std::string agent;
  std::string name;
  std::vector<VerbSummary> verbs;
};
LABYRINTH_FIELDS(Welcome, agent, name, verbs)

struct ViewChanged {
  Value parts;
};

struct Answer {
  std::string id;
  Reply reply;
};

/// The world is out of reach until the next Welcome.
struct Outage {
  Error cause;
  bool final = false;  ///< None will come.
};

using Message = std::variant<Welcome, ViewChanged, Notice, Answer, Outage>;

/// The way to a world, in this process or on a server.
class Link {
 public:
  virtual ~Link() = default;

  /// Each request is applied at most once, and gets one Answer.
  virtual void send(Request request) = 0;

  /// What has come since the last call. It never waits.
  virtual std::vector<Message> receive() = 0;

  /// The picture that a reply names, as a PNG. It waits for it.
  virtual Result<std::string> draw(const Reply& reply) = 0;

  /// Readable when `receive` is worth calling.
  virtual int descriptor() const = 0;
};

}  // namespace labyrinth::terminal
