#pragma once

#include <memory>

#include "base/json.hpp"
#include "engine/news.hpp"

namespace labyrinth {

/// JSON that is written once, for any number of views.
using SharedJson = std::shared_ptr<const std::string>;

inline SharedJson share_text(std::string json) {
  return std::make_shared<const std::string>(std::move(json));
}

template <class T>
SharedJson share_json(const T& object) {
  return share_text(to_json(object));
}

/// Adds to an object that is written already. `name` must need no escapes.
void add_member(std::string& object, std::string_view name, std::string_view json);

/// The named parts of a view, each an object with no null member outside a list. They are kept as
/// JSON, because most are only compared with the last that a client was sent.
class ViewParts {
 public:
  struct Named {
    std::string name;
    SharedJson json;
  };

  ViewParts() = default;
  explicit ViewParts(const Value& tree);

  /// Adds or replaces a part.
  void share(std::string_view name, SharedJson json);
  void set_empty(std::string_view name);

  template <class T>
  void set(std::string_view name, const T& part) {
    share(name, share_json(part));
  }

  /// Null if there is no such part.
  const std::string* find(std::string_view name) const;
  Value read(std::string_view name) const;

  /// All of them, as one object.
  std::string json() const;
  Value read() const;

  auto begin() const { return parts_.begin(); }
  auto end() const { return parts_.end(); }

 private:
  std::vector<Named> parts_;
};

enum class ViewScope {
  whole,
  /// Only the parts that others can change without stirring the agent's own channel.
  surroundings,
};

/// What an agent perceives. As an event, each system adds its parts.
struct View {
  AgentId agent;
  ViewScope scope = ViewScope::whole;
  ViewParts parts;
  std::vector<Channel> channels;  ///< Those that this agent hears.
};

}  // namespace labyrinth
