#include "terminal/client/game.hpp"

#include "base/crypto.hpp"
#include "base/lists.hpp"
#include "pictures/saving.hpp"
#include "terminal/client/signals.hpp"

namespace labyrinth::terminal {

Entry entry_of(const Reply& reply) {
  Entry entry{.title = reply.title.value_or(""), .text = reply.text, .fields = reply.fields};
  if (reply.error) {
    entry.kind = Entry::Kind::refusal;
    std::erase(entry.text, reply.error->message);
    entry.text.insert(entry.text.begin(), reply.error->message);
  }
  // Both modes have their own account of the creatures in view.
  if (const Value* recap = reply.data.find("recap")) std::erase(entry.text, recap->text());
  if (reply.image) entry.fields.push_back({"Picture", *reply.image});
  return entry;
}

Game::Game(std::unique_ptr<Link> link)
    : link_(std::move(link)), id_prefix_(to_hex(random_digest(), 8)) {}

bool Game::pump() {
  bool changed = false;
  for (auto messages = link_->receive(); !messages.empty(); messages = link_->receive()) {
    changed = true;
    for (auto& message : messages)
      std::visit([this](auto& each) { take(std::move(each)); }, message);
    if (!outage_ && has_view_ && std::exchange(owes_look_, false)) act({.line = "look"});
  }
  return changed;
}

bool Game::settle(std::optional<Duration> limit) {
  const auto began = std::chrono::steady_clock::now();
  for (pump(); !has_view_ || is_waiting(); pump()) {
    const auto spent = std::chrono::floor<Duration>(std::chrono::steady_clock::now() - began);
    if (outage_ && (outage_->final || !has_view_)) return false;
    if (limit ? spent >= *limit : stop_signal() != 0) return false;
    await(-1, descriptor(), limit ? std::optional(*limit - spent) : std::nullopt);
  }
  return true;
}

void Game::act(const Action& action) {
  hint.clear();
  send(action, [this, cause = action.label](const Reply& reply) { read(reply, cause); });
}

void Game::move(const std::string& line) {
  hint.clear();
  send({.line = line}, [this](const Reply& reply) {
    if (reply.error) {
      hint = reply.error->message;
    } else {
      read(reply, "");
    }
  });
}

void Game::ask(const std::string& line, std::function<void(const Reply&)> then) {
  send({.line = line}, std::move(then));
}

// Nothing is kept for later, as the player could not see where it would lead.
void Game::send(const Action& action, std::function<void(const Reply&)> then) {
  if (outage_ || awaited_.size() >= most_unanswered) {
    hint = "The server is not answering, so that was not sent. Try again in a moment.";
    return;
  }
  Request request{fmt::format("{}-{}", id_prefix_, ++sent_), action.line, action.at};
  awaited_[request.id] = std::move(then);
  link_->send(std::move(request));
}

void Game::read(const Reply& reply, const std::string& cause) {
  ++turn_;
  reply_ = reply;
  if (!reply.actions.empty()) offered_ = reply.actions;
  Entry entry = entry_of(reply);
  entry.cause = cause;
  if (!entry.text.empty() || !entry.fields.empty()) write(std::move(entry));
}

void Game::write(Entry entry) {
  entry.serial = story_.empty() ? 1 : story_.back().serial + 1;
  entry.turn = turn_;
  story_.push_back(std::move(entry));
  keep_last(story_, most_entries);
}

void Game::keep_picture() {
  if (!reply_.picture) {
    hint = "The last reply has no picture. Try look, me or map first.";
    return;
  }
  const auto png = link_->draw(reply_);
  const auto path = png ? save_picture(*png, reply_.title.value_or(view_.place.name))
                        : std::unexpected(png.error());
  if (!path) {
    hint = path.error().message;
    return;
  }
  open_picture(*path);
  write({.kind = Entry::Kind::notice, .text = {"The picture is saved as " + path->string()}});
}

const std::vector<Action>& Game::actions() const {
  return view_.prompt() ? view_.prompt()->actions : offered_;
}

bool Game::is_prompted() const {
  return !actions().empty() && (view_.prompt() || actions().front().at);
}

void Game::take(Welcome welcome) {
  me_ = std::move(welcome);
  if (std::exchange(outage_, std::nullopt)) {
    hint.clear();
    write({.kind = Entry::Kind::notice, .text = {"Connected again."}});
  }
}

void Game::take(const ViewChanged& changed) {
  const bool was_prompted = view_.prompt() != nullptr;
  view_ = read_view(changed.parts, me_.agent);
  has_view_ = true;
  // A scene can end with no reply to this client, as when it is played out in another.
  if (was_prompted && !view_.prompt()) offered_ = {{"Look around", "look"}};
}

void Game::take(const Notice& notice) {
  // Tidings say only that something befell the agent. What it was heads the next reply.
  if (notice.kind == NoticeKind::tidings) {
    owes_look_ = true;
    return;
  }
  write({.kind = notice.kind == NoticeKind::speech ? Entry::Kind::speech : Entry::Kind::notice,
         .text = {notice.text}});
}

void Game::take(const Answer& answer) {
  if (auto awaited = awaited_.extract(answer.id)) awaited.mapped()(answer.reply);
}

void Game::take(Outage outage) {
  if (!outage_ && !outage.final)
    write({.kind = Entry::Kind::notice, .text = {"The connection dropped. Trying again…"}});
  outage_ = std::move(outage);
}

}  // namespace labyrinth::terminal
