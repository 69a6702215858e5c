#include <regex>

#include "base/lists.hpp"
#include "game/towns/support.hpp"

// Random decks and random commands, against a model that shares no code with the rules.
namespace labyrinth {
namespace {

using Links = std::map<std::string, std::vector<std::string>>;

struct ModelRoom {
  std::string set;
  int doors = 1;
  int alignment = 0;
  bool ordinary = true;
  std::string condition;
  std::string argument;
  int number = 0;

  std::string formula() const {
    const std::map<std::string, std::string> forms{{"", "true"},
                                                   {"deep", "depth >= {1}"},
                                                   {"shallow", "depth <= {1}"},
                                                   {"colour", "colour_depth({0}) >= {1}"},
                                                   {"token", "carries(token)"},
                                                   {"light", "light"},
                                                   {"dark", "dark"},
                                                   {"after", "rooms_since({0}) <= {1}"},
                                                   {"streak", "streak({0}) >= {1}"},
                                                   {"doors", "doors_here >= {1}"},
                                                   {"with", "plugged({0})"},
                                                   {"without", "not plugged({0})"},
                                                   {"town", "unseen({0}) == 0"}};
    return fmt::format(fmt::runtime(forms.at(condition)), argument, number);
  }
};

const std::vector<std::string> model_sets{"a", "b", "c", "d"};

std::map<std::string, ModelRoom> draw_rooms(Dice& dice) {
  const std::vector<std::string> conditions{"deep",  "shallow", "colour", "token", "light",  "dark",
                                            "after", "streak",  "doors",  "with",  "without"};
  std::map<std::string, ModelRoom> rooms{{"home", {.doors = dice.between(1, 3)}}};
  for (const auto& set : model_sets) {
    for (int index = 0; index < 6; ++index) {
      ModelRoom room{set, dice.chance(40) ? 1 : dice.between(2, 4), dice.between(-1, 1), index < 3};
      if (!room.ordinary) {
        room.condition = dice.pick(conditions);
        room.argument = dice.pick(model_sets) + (room.condition == "after" ? "0" : "");
        room.number = dice.between(1, 3);
      }
      rooms[set + std::to_string(index)] = room;
    }
    rooms[set + "town"] = {set, dice.between(1, 2), 0, false, "town", set};
  }
  return rooms;
}

DeckFiles deck_of_rooms(const std::map<std::string, ModelRoom>& rooms) {
  std::vector<std::string> cards;
  for (const auto& [id, room] : rooms) {
    const auto* tag = room.condition == "town" ? "town" : "secret";
    cards.push_back(room_json(
        id, room.doors,
        id == "home"
            ? R"("tags": ["home", "start"])"
            : fmt::format(R"("roomset": "{}", "when": "{}", "alignment": {}, "tags": "{}")",
                          room.set, room.formula(), room.alignment, room.ordinary ? "" : tag)));
  }
  return {{"venues/venues.json", json_list(cards)},
          {"roomsets/sets.json", R"([{"name": "a", "starter": true, "token": "token"},
             {"name": "b", "starter": true}, {"name": "c", "starter": true}, {"name": "d"}])"},
          {"props/props.json", R"json([{"name": "token", "browsable": false},
             {"name": "card", "starting": true, "on_use": "~ find_roomset(\"d\")"}])json"}};
}

class RandomPlay {
 public:
  explicit RandomPlay(int seed)
      : dice_(Dice::seeded(std::to_string(seed))),
        rooms_(draw_rooms(dice_)),
        world_(deck_of_rooms(rooms_), {{"pace", "0"}}, std::to_string(seed)) {
    world_.send("host", "use card");
    links_ = stored_links();
  }

  void play(int commands) {
    for (int command = 0; command < commands && !testing::Test::HasFailure(); ++command) {
      const std::string line = draw_line();
      SCOPED_TRACE(fmt::format("command {}: {} in {}", command, line, trail_.back()));
      const Reply reply = world_.send("host", line);
      const Links before = std::exchange(links_, stored_links());
      check_doors_kept(before, line, reply.ok);
      if (reply.ok) follow(before, line, reply);
      check_world();
    }
  }

  /// However things were left, the first button finds the towns of all that is plugged in.
  void expect_way_on() {
    OneButtonPlayer player(world_, "host", "on");
    auto wanted = plugged_;
    while (!wanted.empty() && player.log.size() < 150) {
      player.press();
      ASSERT_TRUE(player.reply.ok) << player.last_presses();
      const auto visited = chart_of(world_, "host").visited;
      std::erase_if(wanted,
                    [&](const auto& set) { return contains(visited, CardId(set + "town")); });
    }
    EXPECT_THAT(wanted, IsEmpty()) << player.last_presses();
  }

  std::map<std::string, int> conditions_met;

 private:
  std::string draw_line() {
    const auto set = dice_.pick(model_sets);
    const double roll = dice_.percent();
    if (trail_.back() == "home" && roll < 45) {
      return dice_.pick(std::vector<std::string>{"shuffle", "shuffle " + set, "shuffle " + set,
                                                 "unplug " + set, "plug " + set, "plug " + set});
    }
    if (dice_.chance(45)) return "explore";
    if (dice_.chance(70)) return fmt::format("door {}", dice_.between(1, 3));
    return dice_.pick(std::vector<std::string>{"home", "home", "warp " + set + "town",
                                               "travel " + set + "1", "grant host token"});
  }

  Links stored_links() {
    Links links;
    for (const auto& [venue, ends] : chart_of(world_, "host").rooms) {
      for (const auto& end : ends) links[venue.text].push_back(end.venue.text);
    }
    return links;
  }

  /// By relaxing every door until nothing changes, which is not how the rules search.
  static std::map<std::string, int> depths_in(const Links& links) {
    std::map<std::string, int> depths{{"home", 0}};
    for (bool changed = true; std::exchange(changed, false);) {
      for (const auto& [venue, doors] : links) {
        for (const auto& to : depths.contains(venue) ? doors : std::vector<std::string>{}) {
          if (to.empty() || (depths.contains(to) && depths[to] <= depths[venue] + 1)) continue;
          depths[to] = depths[venue] + 1;
          changed = true;
        }
      }
    }
    return depths;
  }

  /// The most on any shortest way from Home.
  int colour_depth(const Links& links, const std::string& venue, const std::string& set) const {
    const auto depths = depths_in(links);
    int best = 0;
    for (const auto& to : links.at(venue)) {
      if (!to.empty() && depths.at(to) < depths.at(venue))
        best = std::max(best, colour_depth(links, to, set));
    }
    return best + (rooms_.at(venue).set == set);
  }

  bool condition_holds(const Links& links, const ModelRoom& room) const {
    const std::string& here = trail_.back();
    const auto recent = std::span(trail_).last(std::min<size_t>(trail_.size(), 8));
    const auto last = recent.last(std::min<size_t>(recent.size(), room.number));
    const auto is_of_set = [&](const auto& id) { return rooms_.at(id).set == room.argument; };
    const std::map<std::string, bool> answers{
        {"", true},
        {"deep", depths_in(links).at(here) >= room.number},
        {"shallow", depths_in(links).at(here) <= room.number},
        {"colour", colour_depth(links, here, room.argument) >= room.number},
        {"token", has_token_},
        {"light", alignment_ > 0},
        {"dark", alignment_ < 0},
        {"after",
         contains(recent.last(std::min<size_t>(recent.size(), room.number + 1)), room.argument)},
        {"streak", std::ssize(last) == room.number && std::ranges::all_of(last, is_of_set)},
        {"doors", rooms_.at(here).doors >= room.number},
        {"with", contains(plugged_, room.argument)},
        {"without", !contains(plugged_, room.argument)},
        {"town", std::ranges::all_of(rooms_, [&](const auto& each) {
           return !each.second.ordinary || !is_of_set(each.first) || visited_.contains(each.first);
         })}};
    return answers.at(room.condition);
  }

  void check_doors_kept(const Links& before, const std::string& line, bool ok) {
    if (ok && line == "shuffle") {
      EXPECT_EQ(links_.size(), 1U);
      return;
    }
    const bool partial = ok && (line.starts_with("shuffle ") || line.starts_with("unplug "));
    const std::string set = partial ? line.substr(line.size() - 1) : "";
    for (const auto& [venue, doors] : before) {
      EXPECT_FALSE(partial && rooms_.at(venue).set == set && links_.contains(venue)) << venue;
      if (partial && !links_.contains(venue)) continue;
      for (size_t door = 0; door < doors.size(); ++door) {
        if (doors[door].empty() || (partial && !links_.contains(doors[door]))) continue;
        EXPECT_EQ(links_.at(venue).at(door), doors[door]) << "an opened door changed";
      }
    }
  }

  void enter(const std::string& venue) {
    if (visited_.insert(venue).second)
      alignment_ = std::clamp(alignment_ + rooms_.at(venue).alignment, -9, 9);
    if (trail_.back() != venue) trail_.push_back(venue);
  }

  void follow(const Links& before, const std::string& line, const Reply& reply) {
    has_token_ |= line.starts_with("grant");
    if (line.starts_with("plug")) plugged_.push_back(line.substr(line.size() - 1));
    if (line.starts_with("unplug")) std::erase(plugged_, line.substr(line.size() - 1));
    const std::string venue(reply.data["venue"].text());
    if (venue.empty() || venue == trail_.back()) return;
    if (text_of(reply).starts_with("You make your way")) {
      static const std::regex name(R"(\b(home|[a-d](\d|town))\b)");
      const std::string& text = reply.text.front();
      for (std::sregex_iterator each(text.begin(), text.end(), name), end; each != end; ++each)
        enter(each->str());
    }
    if (line == "explore" || line.starts_with("door")) {
      const auto& doors = *reply.data["doors"].as<Value::Array>();
      EXPECT_TRUE(std::ranges::any_of(doors, [&](const Value& door) {
        return door["to"].text() == trail_.back();
      })) << "no door leads back";
      check_placing(before, venue);
    }
    enter(venue);
  }

  void check_placing(const Links& before, const std::string& venue) {
    if (before.contains(venue)) {
      // Only by an old door, or by a short cut between two doors that were both unknown.
      EXPECT_TRUE(contains(before.at(trail_.back()), venue) || contains(before.at(venue), ""));
      EXPECT_THAT(links_.at(venue), testing::SizeIs(before.at(venue).size()));
      return;
    }
    const ModelRoom& room = rooms_.at(venue);
    EXPECT_EQ(links_.size(), before.size() + 1);
    EXPECT_TRUE(contains(plugged_, room.set)) << venue;
    EXPECT_TRUE(condition_holds(before, room)) << venue << " needs " << room.formula();
    ++conditions_met[room.condition];
  }

  void check_world() {
    const auto depths = depths_in(links_);
    EXPECT_EQ(depths.size(), links_.size()) << "a room is cut off from Home";
    std::map<std::string, int> shown;
    const Value map = world_.data("host", "map")["map"];
    for (const auto& venue : *map["venues"].as<Value::Array>()) {
      if (venue["depth"].is_null()) continue;
      const int depth = std::stoi(to_json(venue["depth"]));
      EXPECT_TRUE(shown.emplace(venue["id"].text(), depth).second) << "a room appears twice";
    }
    EXPECT_EQ(shown, depths);
    const bool rooms_left = std::ranges::any_of(rooms_, [&](const auto& room) {
      return contains(plugged_, room.second.set) && !links_.contains(room.first);
    });
    const bool door_left =
        std::ranges::any_of(links_, [](const auto& room) { return contains(room.second, ""); });
    EXPECT_TRUE(door_left || !rooms_left) << "the doors ran out";
  }

  Dice dice_;
  std::map<std::string, ModelRoom> rooms_;
  TestWorld world_;
  Links links_;
  std::vector<std::string> plugged_{"a", "b", "c"};
  std::vector<std::string> trail_{"home"};
  std::set<std::string> visited_{"home"};
  int alignment_ = 0;
  bool has_token_ = false;
};

TEST(RandomDoors, KeepEveryPromise) {
  std::set<std::string> conditions;
  for (int seed = 0; seed < (is_long_run() ? 300 : 4) && !HasFailure(); ++seed) {
    SCOPED_TRACE(fmt::format("seed {}", seed));
    RandomPlay play(seed);
    play.play(is_long_run() ? 300 : 100);
    play.expect_way_on();
    for (const auto& [condition, times] : play.conditions_met) conditions.insert(condition);
  }
  EXPECT_GE(conditions.size(), is_long_run() ? 13U : 10U) << "too few kinds of condition were met";
}

}  // namespace
}  // namespace labyrinth
