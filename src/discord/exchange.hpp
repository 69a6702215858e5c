#pragma once

#include "discord/interaction.hpp"
#include "discord/message.hpp"

namespace labyrinth::discord {

/// An interaction on its way to an answer. One that is not answered at once is deferred,
/// so that Discord's three seconds never run out.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  using Settled = std::function<void(bool succeeded)>;

  /// If `in_place`, the answer replaces the message whose button was pressed. `ticket` is held
  /// until all is said.
  Exchange(net::EventLoop& loop, Rest& rest, std::string application, Interaction received,
           bool in_place, std::shared_ptr<const void> ticket);

  const Interaction interaction;

  bool is_in_place() const { return in_place_; }

  /// Whether Discord has given up on it, and has told the player that it failed.
  bool is_lost() const { return state_ == State::lost; }

  /// Tells Discord that an answer is coming, unless it knows.
  void defer(Settled then = {});

  void answer(Message message, Settled then = {});

  /// Answers with a message of its own, so that any buttons stay to be pressed again.
  void remark(Message message);

  // These cannot follow a deferral.
  void open_modal(Value modal);
  void suggest(Array choices);

 private:
  enum class State { unanswered, deferring, deferred, answered, lost };

  void call_back(int type, Value data, Settled then);
  void edit_original(const Message& message, Settled then);

  Rest& rest_;
  std::string application_;
  bool in_place_;
  std::shared_ptr<const void> ticket_;
  State state_ = State::unanswered;
  std::vector<Settled> after_deferral_;
  net::Timer patience_;
};

using ExchangePtr = std::shared_ptr<Exchange>;

}  // namespace labyrinth::discord
