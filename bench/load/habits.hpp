#pragma once

#include <memory>

#include "base/dice.hpp"
#include "base/value.hpp"

namespace labyrinth::load {

/// Where traders and crowds are put, and what traders pass to and fro.
inline constexpr std::string_view meeting_place = "the-market";
inline constexpr std::string_view traded_prop = "tin-spoon";

enum class Pastime { walking, exploring, reading, climbing, trading, mingling };

/// Two traders' progress through one barter after another.
struct Barter {
  std::string giver;
  std::string taker;
  size_t stage = 0;
  bool awaiting = false;
};

/// What one player does next, from their last reply alone.
class Habits {
 public:
  Habits(std::string name, Pastime pastime, std::shared_ptr<Barter> barter = {});

  std::string next_line();
  void hear(Value reply);

 private:
  std::string step();
  std::string barter_line();
  const Value* offered(std::string_view verb) const;

  std::string name_;
  Pastime pastime_;
  std::shared_ptr<Barter> barter_;
  Dice dice_;
  Value reply_;
  Value actions_;  ///< The last that were offered.
  std::string venue_{meeting_place};
  bool bartering_ = false;
  bool dreaming_ = false;
};

}  // namespace labyrinth::load
