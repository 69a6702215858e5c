#include "server/connection.hpp"

#include "base/json.hpp"
#include "server/responses.hpp"
#include "server/stream_hub.hpp"

namespace labyrinth {
namespace {

/// The member that gives a command's id back as it was sent, if it had one.
std::string id_member(const Value& id) {
  return id.is_null() ? "" : R"("id":)" + to_json(id) + ",";
}

}  // namespace

void Connection::start(const std::string& token) {
  if (!token.empty()) return identify(token);
  hello_timer_ = hub_.loop.after(hello_timeout, [this] {
    dismiss({"timeout", fmt::format("No hello came within {}.", in_words(hello_timeout))});
  });
}

void Connection::receive(std::string_view text) {
  switch (stage_) {
    case Stage::awaiting_hello:
      return greet(text);
    case Stage::identifying:
      if (early_.size() < max_commands_in_flight) return void(early_.emplace_back(text));
      return dismiss({"too_many_commands", "Too much was sent before the welcome."});
    case Stage::open:
      return handle(text);
    case Stage::closed:
      return;
  }
}

void Connection::dismiss(const Error& error) {
  send_error(error);
  close(error.code);
}

void Connection::close(std::string_view reason) {
  stage_ = Stage::closed;
  hello_timer_.cancel();
  hub_.release(*this);
  socket_->close(reason);
}

void Connection::greet(std::string_view text) {
  const auto message = parse_request(text);
  if (!message || (*message)["type"].text() != "hello") {
    return dismiss({"unauthorized", R"(The first message must be {"type": "hello", "token": …}.)"});
  }
  hello_timer_.cancel();
  identify(std::string((*message)["token"].text()));
}

void Connection::identify(std::string token) {
  stage_ = Stage::identifying;
  token_ = std::move(token);
  hub_.world.identify(token_, [self = shared_from_this()](const Result<Caller>& caller) {
    if (self->stage_ == Stage::closed) return;
    if (!caller) return self->dismiss(caller.error());
    self->welcome(*caller);
  });
}

void Connection::check_token() {
  hub_.world.identify(token_, [self = shared_from_this()](const Result<Caller>& caller) {
    if (self->stage_ == Stage::closed || caller || is_failure(caller.error())) return;
    self->dismiss({"unauthorized", "This session has ended. Sign in again."});
  });
}

void Connection::welcome(const Caller& caller) {
  agent_ = caller.id;
  if (const auto seated = hub_.seat(*this); !seated) return dismiss(seated.error());
  stage_ = Stage::open;
  socket_->send(fmt::format(R"({{"type":"welcome","agent":{},"name":{},"guest":{},"verbs":{}}})",
                            to_json(caller.id), to_json(caller.name), caller.password_hash.empty(),
                            hub_.verbs_for(caller)));
  look(ViewScope::whole, [] {});
  for (const std::string& text : std::exchange(early_, {})) receive(text);
}

void Connection::handle(std::string_view text) {
  const auto message = parse_request(text);
  if (!message) return send_error(message.error());
  const Value& type = (*message)["type"];
  if (type.is_null()) return run_command(*message);
  if (type.text() == "resync") return resync();
  if (type.text() == "voxels") return switch_voxels(*message);
  // A client may well send both the header and a hello.
  if (type.text() == "hello" && (*message)["token"].text() == token_) return;
  send_error({"bad_request", R"(Send a command, which has no "type", or {"type": "resync"}.)"},
             (*message)["id"]);
}

Result<> Connection::admit() {
  if (in_flight_ >= max_commands_in_flight) {
    return fail("too_many_commands", "{} commands are already waiting for their replies.",
                max_commands_in_flight);
  }
  auto allowed = hub_.limits.commands.take(agent_.text);
  if (allowed) ++in_flight_;
  return allowed;
}

void Connection::run_command(const Value& message) {
  const Value& id = message["id"];
  auto command = command_from(message);
  if (!command) return send_error(command.error(), id);
  if (const auto admitted = admit(); !admitted) return send_reply(id, refuse(admitted.error()));
  command->agent = agent_;
  command->live = true;

  // The engine answers in order, so the reply is here by the time that the view is.
  const auto reply = std::make_shared<Reply>();
  hub_.world.submit(std::move(*command), [reply](Reply given) { *reply = std::move(given); });
  look(
      ViewScope::whole,
      [this, id, reply] {
        --in_flight_;
        send_events(hub_.audience.take_events(*this));
        send_reply(id, *reply);
      },
      true);
}

void Connection::resync() {
  // Even if this is refused, the next whole view goes as a snapshot.
  owes_snapshot_ = true;
  if (const auto admitted = admit(); !admitted) return send_error(admitted.error());
  look(ViewScope::whole, [this] { --in_flight_; });
}

void Connection::switch_voxels(const Value& message) {
  const bool* on = message["on"].as<bool>();
  const Value& have = message["have"];
  if (!on || (!have.is_null() && !have.as<Value::Array>()) ||
      have.size() > VoxelFeed::most_versions_kept) {
    return send_error(
        {"bad_request",
         fmt::format(R"(Send "on", true or false, and at most {} versions in "have".)",
                     VoxelFeed::most_versions_kept)});
  }
  if (!*on) return voxels_.reset();
  if (const auto admitted = admit(); !admitted) return send_error(admitted.error());
  std::set<std::string> kept;
  for (size_t at = 0; at < have.size(); ++at) kept.emplace(have.at(at).text());
  voxels_.emplace(std::move(kept));
  look(ViewScope::whole, [this] { --in_flight_; });
}

void Connection::behold() {
  const auto self = shared_from_this();
  const auto scenery = std::make_shared<std::optional<Scenery>>();
  hub_.world.engine().watch(
      [self, scenery](Transaction& tx) {
        *scenery = scenery_of(tx, self->agent_);
        return Reply{};
      },
      [self, scenery](const Reply& reply) {
        if (self->stage_ == Stage::closed || !self->voxels_ || !reply.ok) return;
        static const Scenery nothing;
        const Catalogue& cards = self->hub_.world.engine().setting().latest_cards();
        if (auto message = self->voxels_->update(cards, *scenery ? **scenery : nothing))
          self->socket_->send(std::move(*message));
      });
}

void Connection::catch_up(std::optional<ViewScope> stale, std::string_view events) {
  if (!stale) return send_events(events);
  // They wait for the view, so as to share its packet.
  add_events(events);
  look(*stale, [this] { send_events({}); });
}

void Connection::look(ViewScope scope, std::function<void()> then, bool after_command) {
  struct Sight {
    std::optional<View> view;
    Moment moment = 0;
  };
  if (voxels_) behold();
  const auto sight = std::make_shared<Sight>();
  hub_.world.engine().watch(
      [this, scope, sight, after_command](Transaction& tx) {
        *sight = {};
        if (!after_command || owes_snapshot_ || hub_.world.engine().has_just_written())
          *sight = {view_of(tx, agent_, scope), hub_.world.engine().moment()};
        return Reply{};
      },
      [self = shared_from_this(), sight, then = std::move(then)](const Reply& reply) {
        if (self->stage_ == Stage::closed) return;
        if (reply.ok && sight->view) self->show(std::move(*sight->view), sight->moment);
        then();
      });
}

void Connection::show(View view, Moment moment) {
  const bool whole = view.scope == ViewScope::whole;
  if (whole) {
    hub_.audience.listen(*this, std::move(view.channels));
    hub_.audience.note_shown(*this, moment);
  }
  if (!owes_snapshot_) {
    if (auto delta = feed_.delta(view.parts, view.scope)) {
      socket_->send(std::move(*delta));
    }
  } else if (whole) {
    owes_snapshot_ = false;
    socket_->send(feed_.snapshot(view.parts));
  }
}

void Connection::add_events(std::string_view events) {
  events_.append(events.empty() || events_.empty() ? "" : ",").append(events);
}

void Connection::send_events(std::string_view events) {
  add_events(events);
  if (events_.empty()) return;
  socket_->send(fmt::format(R"({{"type":"events","events":[{}]}})", std::exchange(events_, {})));
}

void Connection::send_reply(const Value& id, const Reply& reply) {
  socket_->send(fmt::format(R"({{"type":"reply",{}{})", id_member(id),
                            std::string_view(to_json(reply)).substr(1)));
}

void Connection::send_error(const Error& error, const Value& id) {
  socket_->send(fmt::format(R"({{"type":"error",{}"error":{}}})", id_member(id), to_json(error)));
}

}  // namespace labyrinth
