#include "discord/exchange.hpp"

#include <spdlog/spdlog.h>

namespace labyrinth::discord {
namespace {

namespace callback {
constexpr int message = 4;
constexpr int defer_message = 5;
constexpr int defer_update = 6;
constexpr int update = 7;
constexpr int choices = 8;
constexpr int modal = 9;
}  // namespace callback

constexpr int ephemeral = 64;
constexpr int already_acknowledged = 40060;
constexpr Duration patience_for_answer{400};

/// Choices cannot be deferred, so they get longer, and then there are none.
constexpr Duration patience_for_choices{1500};

}  // namespace

Exchange::Exchange(net::EventLoop& loop, Rest& rest, std::string application, Interaction received,
                   bool in_place, std::shared_ptr<const void> ticket)
    : interaction(std::move(received)),
      rest_(rest),
      application_(std::move(application)),
      in_place_(in_place),
      ticket_(std::move(ticket)),
      patience_(interaction.type == Interaction::Type::autocomplete
                    ? loop.after(patience_for_choices, [this] { suggest({}); })
                    : loop.after(patience_for_answer, [this] { defer(); })) {}

void Exchange::defer(Settled then) {
  if (state_ != State::unanswered && state_ != State::deferring) {
    if (then) then(state_ == State::deferred);
    return;
  }
  if (then) after_deferral_.push_back(std::move(then));
  if (std::exchange(state_, State::deferring) == State::deferring) return;
  call_back(in_place_ ? callback::defer_update : callback::defer_message,
            in_place_ ? Value() : Value(Object{{"flags", ephemeral}}), [this](bool heard) {
              state_ = heard ? State::deferred : State::lost;
              for (const Settled& next : std::exchange(after_deferral_, {})) next(heard);
            });
}

void Exchange::answer(Message message, Settled then) {
  if (!then) then = [](bool /*succeeded*/) {};
  // An upload from a home connection may outlast the three seconds, so none goes in a callback.
  if (state_ == State::unanswered && !message.file) {
    state_ = State::answered;
    if (!in_place_) message.body.set("flags", ephemeral);
    return call_back(in_place_ ? callback::update : callback::message, std::move(message.body),
                     std::move(then));
  }
  defer([this, message = std::move(message), then = std::move(then)](bool heard) {
    if (!heard) return then(false);
    edit_original(message, then);
  });
}

void Exchange::remark(Message message) {
  if (state_ == State::unanswered) in_place_ = false;
  if (!in_place_) return answer(std::move(message));
  message.body.set("flags", ephemeral);
  defer([this, body = std::move(message.body)](bool heard) {
    if (!heard) return;
    rest_.send({.method = "POST",
                .path = fmt::format("/webhooks/{}/{}", application_, interaction.token),
                .body = body,
                .haste = Haste::reply},
               [self = shared_from_this()](const RestAnswer& /*answer*/) {});
  });
}

void Exchange::open_modal(Value modal) {
  if (std::exchange(state_, State::answered) != State::unanswered) return;
  call_back(callback::modal, std::move(modal), {});
}

void Exchange::suggest(Array choices) {
  if (std::exchange(state_, State::answered) != State::unanswered) return;
  call_back(callback::choices, Object{{"choices", std::move(choices)}}, {});
}

void Exchange::call_back(int type, Value data, Settled then) {
  patience_.cancel();
  Value body = Object{{"type", type}};
  if (!data.is_null()) body.set("data", std::move(data));
  rest_.send(
      {.method = "POST",
       .path = fmt::format("/interactions/{}/{}/callback", interaction.id, interaction.token),
       .body = std::move(body),
       .haste = Haste::deadline},
      [self = shared_from_this(), then = std::move(then)](const RestAnswer& answer) {
        // After a 5xx that came too late to undo the first try, the second finds it done.
        const bool heard = answer.ok() || answer.code() == already_acknowledged;
        if (!heard) spdlog::warn("Discord: an answer was not taken: {}", answer.problem);
        if (then) then(heard);
      });
}

void Exchange::edit_original(const Message& message, Settled then) {
  std::optional<Message> plainer;
  if (message.file) plainer = without_file({message.body});
  rest_.send(
      {.method = "PATCH",
       .path = fmt::format("/webhooks/{}/{}/messages/@original", application_, interaction.token),
       .body = message.body,
       .file = message.file,
       .haste = Haste::reply,
       .tries = 7},
      [self = shared_from_this(), plainer, then = std::move(then)](const RestAnswer& answer) {
        if (answer.ok()) return then(true);
        spdlog::warn("Discord: a reply was not shown: {}", answer.problem);
        const bool is_gone = answer.status == 401 || answer.status == 404;
        if (plainer && !is_gone) return self->edit_original(*plainer, then);
        then(false);
      });
}

}  // namespace labyrinth::discord
