#include "habits.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

namespace labyrinth::load {
namespace {

constexpr size_t barter_stages = 6;

}  // namespace

Habits::Habits(std::string name, Pastime pastime, std::shared_ptr<Barter> barter)
    : name_(std::move(name)),
      pastime_(pastime),
      barter_(std::move(barter)),
      dice_(Dice::seeded(name_)) {}

std::string Habits::next_line() {
  const bool refused = reply_["ok"] == Value(false);
  if (const Value* choice = offered("choose")) {
    return dice_.chance(50) || !offered("choose 2") ? std::string((*choice)["line"].text())
                                                    : "choose 2";
  }
  const auto first_offered = [&] {
    return actions_.size() > 0 ? std::string(actions_.at(0)["line"].text()) : "look";
  };
  if (const Value* fight = offered("fight"); fight && pastime_ != Pastime::climbing && !refused)
    return std::string((*fight)["line"].text());
  if (refused && offered("wait")) return "wait";
  // Whoever has opened every door deals them anew, as walking in circles would cost the server
  // less.
  const bool played_out = reply_["text"].at(0).text().starts_with("No door that you can reach");
  if (played_out || (refused && pastime_ == Pastime::exploring))
    return venue_ == "home" ? "shuffle" : "home";
  switch (pastime_) {
    case Pastime::walking:
      return dice_.chance(5) ? "explore" : step();
    case Pastime::exploring:
      return dice_.chance(10) ? "look" : "explore";
    case Pastime::reading:
      if (const Value* talk = offered("talk"); talk && dice_.chance(40))
        return std::string((*talk)["line"].text());
      return dice_.chance(50) ? "browse" : "explore";
    case Pastime::climbing:
      if (!dreaming_) return "dream";
      return dice_.chance(refused ? 100 : 70) ? step() : first_offered();
    case Pastime::trading:
      return venue_ == meeting_place ? barter_line() : fmt::format("travel {}", meeting_place);
    case Pastime::mingling:
      if (venue_ != meeting_place) return fmt::format("travel {}", meeting_place);
      return dice_.chance(5) ? "say Mind the step." : dice_.chance(10) ? "look" : step();
  }
  std::unreachable();
}

std::string Habits::step() {
  static constexpr std::array directions{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
  return std::string("step ") + dice_.pick(directions);
}

// Whoever waits for the other looks through their pockets.
std::string Habits::barter_line() {
  const std::array<std::pair<std::string_view, std::string>, barter_stages> script{
      {{barter_->giver, "trade " + barter_->taker},
       {barter_->taker, "trade " + barter_->giver},
       {barter_->giver, fmt::format("offer {}", traded_prop)},
       {barter_->giver, "deal"},
       {barter_->taker, "trade"},
       {barter_->taker, "deal"}}};
  const auto& [who, line] = script.at(barter_->stage);
  if (who != name_ || barter_->awaiting) return "props";
  barter_->awaiting = bartering_ = true;
  return line;
}

const Value* Habits::offered(std::string_view verb) const {
  for (size_t at = 0; at < actions_.size(); ++at) {
    if (actions_.at(at)["line"].text().starts_with(verb)) return &actions_.at(at);
  }
  return nullptr;
}

void Habits::hear(Value reply) {
  reply_ = std::move(reply);
  actions_ = reply_["actions"];
  const Value& data = reply_["data"];
  if (const auto venue = data["venue"].text(); !venue.empty()) venue_ = venue;
  if (reply_["ok"] == Value(true) && !offered("choose"))
    dreaming_ = data.find("climb") && !data.find("record");
  if (!std::exchange(bartering_, false)) return;
  barter_->awaiting = false;
  barter_->stage = (barter_->stage + 1) % barter_stages;
  if (barter_->stage == 0) std::swap(barter_->giver, barter_->taker);
}

}  // namespace labyrinth::load
