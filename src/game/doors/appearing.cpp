#include "game/doors/appearing.hpp"

#include <algorithm>

#include "base/grammar.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "game/doors/charms.hpp"
#include "game/doors/opening.hpp"
#include "game/doors/roomsets.hpp"

namespace labyrinth {
namespace {

constexpr std::array yes_or_no_facts{"carries",   "can",        "knows",   "has_trait",
                                     "has_role",  "found",      "met",     "plugged",
                                     "completed", "quest_done", "visited", "placed"};

/// The whole numbers that a fact can be when a door weighs one room.
struct FactRange {
  std::string fact;
  std::string argument;
  int lowest = 0;
  int highest = 1;
  std::string reason;  ///< Why it is so narrow, if a writer would want to be told.
  int value = 0;
};

/// Tries every value of a formula's facts. What it cannot settle, it lets pass.
class AppearingJudge {
 public:
  explicit AppearingJudge(const Catalogue& cards) : cards_(cards) {}

  /// Nothing if the formula can come out as `wanted`; else the reasons worth giving, if any.
  std::optional<std::string> objection(const VenueCard& room, const Formula& formula,
                                       bool (*wanted)(double)) {
    absent_.push_back(&room);
    auto ranges = ranges_of(room, formula);
    absent_.pop_back();
    if (!ranges || can_come_out(formula, *ranges, wanted)) return std::nullopt;
    std::string reasons;
    for (const auto& range : *ranges) reasons += range.reason.empty() ? "" : "; " + range.reason;
    return reasons;
  }

  static bool holds(double value) { return value != 0; }

 private:
  /// Whether it can appear before any of the rooms in question has.
  bool can_come_first(const VenueCard& room) {
    constexpr size_t longest_chain = 16;
    if (contains(absent_, &room)) return false;
    if (room.when.empty() || !is_dealt(room) || absent_.size() == longest_chain || --effort_ < 0)
      return true;
    return !objection(room, room.when, holds);
  }

  std::optional<std::vector<FactRange>> ranges_of(const VenueCard& room, const Formula& formula) {
    std::vector<FactRange> ranges;
    for (const auto& use : formula.facts()) {
      const std::string fact = use.fact == "light" || use.fact == "dark" ? "alignment" : use.fact;
      if (find_range(ranges, fact, use.argument)) continue;
      auto range = range_of(room, {fact, use.argument});
      if (!range) return std::nullopt;
      range->value = range->lowest;
      ranges.push_back(std::move(*range));
    }
    return ranges;
  }

  std::optional<FactRange> range_of(const VenueCard& room, FactRange range) {
    const auto& fact = range.fact;
    const auto between = [&](int lowest, int highest, std::string reason = {}) {
      return FactRange{fact, range.argument, lowest, highest, std::move(reason)};
    };
    const auto* venue = cards_.find<VenueCard>(range.argument);
    if ((fact == "visited" || fact == "placed") && venue && !can_come_first(*venue))
      return between(0, 0, fmt::format("\"{}\" cannot appear before it", range.argument));
    if (fact == "plugged" && range.argument == room.roomset.text && room.channel.empty() &&
        !room.has_tag("anywhere")) {
      return between(1, 1, "its own roomset is always plugged in when it is drawn");
    }
    if (contains(yes_or_no_facts, fact)) return range;
    if (fact == "in_memory") return between(0, 0, "a Memory has no unknown doors");
    if (fact == "seen" || fact == "unseen") return range_of_rooms_seen(std::move(range));
    if (fact == "colour_depth") {
      const auto rooms = std::ssize(cards_.listed<VenueCard>("roomset:" + range.argument)) -
                         (room.roomset.text == range.argument);
      return between(0, static_cast<int>(rooms), fmt::format("colour_depth is at most {}", rooms));
    }
    if (fact == "room_doors") {
      return between(room.door_count(), room.door_count(),
                     fmt::format("room_doors is {}", room.door_count()));
    }
    if (fact == "depth") return between(0, Chart::most_rooms);
    if (fact == "rooms_since") return between(0, long_ago);
    if (fact == "streak") return between(0, Chart::longest_trail, "streak is at most 8");
    if (fact == "doors_here") return between(0, VenueCard::most_doors, "doors_here is at most 9");
    if (fact == "slots") return between(fewest_slots, most_slots, "slots is from 3 to 7");
    if (fact == "attribute") return between(1, 9, "an attribute is from 1 to 9");
    if (fact == "alignment") return between(-strongest_alignment, strongest_alignment);
    return std::nullopt;
  }

  std::optional<FactRange> range_of_rooms_seen(FactRange range) {
    const auto& rooms = cards_.listed<VenueCard>("ordinary:" + range.argument);
    const int all = static_cast<int>(rooms.size());
    effort_ -= all;
    if (effort_ < 0) return std::nullopt;
    std::vector<std::string> later;
    for (const auto* room : rooms) {
      if (!can_come_first(*room)) later.push_back('"' + room->id.text + '"');
    }
    const int waiting = static_cast<int>(later.size());
    range.lowest = range.fact == "seen" ? 0 : waiting;
    range.highest = range.fact == "seen" ? all - waiting : all;
    range.reason = later.empty()
                       ? fmt::format("{} has {}", range.argument, counted(all, "ordinary room"))
                       : fmt::format(
                             "{} counts {}, which cannot appear before it (the tag "
                             "\"secret\" or \"town\" leaves a room out of the count)",
                             range.fact, shorten(join_prose(later), 200));
    return range;
  }

  static FactRange* find_range(std::vector<FactRange>& ranges, std::string_view fact,
                               std::string_view argument) {
    const auto found = std::ranges::find_if(
        ranges, [&](const auto& each) { return each.fact == fact && each.argument == argument; });
    return found == ranges.end() ? nullptr : &*found;
  }

  bool can_come_out(const Formula& formula, std::vector<FactRange>& ranges,
                    bool (*wanted)(double)) {
    const FactReader read = [&](std::string_view fact, std::string_view argument) -> double {
      if (fact == "light") return find_range(ranges, "alignment", argument)->value > 0;
      if (fact == "dark") return find_range(ranges, "alignment", argument)->value < 0;
      return find_range(ranges, fact, argument)->value;
    };
    while (--effort_ >= 0 && !wanted(formula.evaluate(read, 1))) {
      auto wheel = ranges.begin();
      for (; wheel != ranges.end() && wheel->value >= wheel->highest; ++wheel)
        wheel->value = wheel->lowest;
      if (wheel == ranges.end()) return false;
      ++wheel->value;
    }
    return true;
  }

  const Catalogue& cards_;
  std::vector<const VenueCard*> absent_;
  int effort_ = 10'000;
};

void check_appearing(const VenueCard& room, const Catalogue& cards, CardContext& context) {
  context.require(cards, "lore", "hint", room.hint, Severity::warning);
  if (!is_dealt(room) && room.channel.empty()) {
    if (!room.when.empty()) {
      context.warn("when", R"(no door opens on this room, which has no "roomset" or "channel"; )"
                           R"(to shut an exit, give the exit a "when")");
    }
    return;
  }
  const auto never = [&](std::string_view field, std::string_view why) {
    context.warn(field, fmt::format("this room can never appear: {}", why));
  };
  if (room.discovery == 0) never("discovery", "no roll is under 0");
  if (const auto why = AppearingJudge(cards).objection(room, room.when, AppearingJudge::holds))
    never("when", fmt::format("\"{}\" cannot hold{}", room.when.source(), *why));
  if (const auto why = AppearingJudge(cards).objection(room, room.weight,
                                                       [](double weight) { return weight > 0; })) {
    never("weight", fmt::format("\"{}\" is never above 0{}", room.weight.source(), *why));
  }
}

void check_token(const RoomsetCard& roomset, const Catalogue& cards, CardContext& context) {
  context.require(cards, "prop", "token", roomset.token, Severity::warning);
}

}  // namespace

void add_appearing_checks(Rulebook& rulebook) {
  rulebook.vocabulary.add_check(check_appearing);
  rulebook.vocabulary.add_check(check_token);
}

}  // namespace labyrinth
