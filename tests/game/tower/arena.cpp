#include "game/tower/arena.hpp"

#include <fstream>
#include <sstream>

#include "game/accounts/accounts.hpp"
#include "game/tower/noticing.hpp"

namespace labyrinth {
namespace {

using namespace climbing;

Terrain terrain_marked(char mark) {
  constexpr std::string_view marks = " #.+~=\"^o%";
  const size_t found = marks.find(mark);
  return found == std::string_view::npos ? Terrain::floor : static_cast<Terrain>(found);
}

void set_out_mark(Transaction& tx, Climber& climber, FloorPlan& plan, int timeline, Point point,
                  char mark) {
  const std::string key = fray_key(climber.climb, climber.floor, timeline);
  const CardId card(std::string(1, static_cast<char>(std::tolower(mark))));
  if (const auto* creature = tx.cards().find<CreatureCard>(card)) {
    auto& fray = tx.open<Fray>(key);
    fray.creatures.push_back({point, ++fray.last_id, card, 0, 0, creature->starts});
  } else if (tx.cards().find<PartCard>(card)) {
    tx.open<Litter>(key).finds.push_back({point, card});
  }
  if (timeline > 1) return;
  auto& features = tx.open<Landing>(landing_key(climber.climb, climber.floor)).features;
  if (mark == '@') climber.body = {plan.start = point};
  if (mark == '<' || mark == '>')
    plan.exits.push_back({point, CardId(mark == '>' ? "lost-property" : "")});
  if (mark == 'T') features.push_back({point, FeatureKind::terminal, 0, {}, 3});
  if (mark == 'R') features.push_back({point, FeatureKind::rift});
}

}  // namespace

std::vector<Deck> bare_tower(const DeckFiles& files) {
  DeckFiles all = files;
  all.try_emplace("venues/gate.json",
                  R"({"name": "Gate", "default": true, "tags": ["tower-gate"]})");
  const auto copy = [&](const std::string& folder) {
    for (const auto& file :
         std::filesystem::directory_iterator(LABYRINTH_SOURCE_DIR "/decks/" + folder)) {
      std::stringstream text;
      text << std::ifstream(file.path()).rdbuf();
      all[folder.substr(folder.find('/') + 1) + "/shipped-" + file.path().filename().string()] =
          text.str();
    }
  };
  for (const auto* folder : {"tower/blocks", "tower/timelines", "tower/zones"}) copy(folder);
  all["towers/plain.json"] = R"([
    {"id": "coffeebreak", "name": "Little", "tags": ["dream"], "parts": false, "hacking": false,
     "storeys": [{"zone": "materials"}, {"zone": "materials"}]},
    {"id": "ascent", "name": "Tall", "levels": false, "branches": ["lost-property"],
     "storeys": [{"zone": "materials"}, {"zone": "materials"}]},
    {"id": "the-tower", "name": "Real", "tags": ["main"], "storeys": [{"zone": "materials"}]}])";
  all["branches/plain.json"] =
      R"({"name": "Lost Property", "depth": 1, "storeys": [{"zone": "materials"}]})";
  all["strategies/plain.json"] = R"([
    {"name": "Steady", "offered": true, "rules": [{"do": "dodge"}, {"do": "attack"}]},
    {"name": "Flee", "saving": true, "rules": [{"do": "flee"}, {"do": "shift"}]},
    {"name": "Guard", "saving": true, "rules": [{"do": "counter"}]},
    {"name": "Last Stand", "saving": true, "rules": [{"do": "attack"}]}])";
  return {Deck::of("test", std::move(all))};
}

Arena::Arena(const DeckFiles& files, const std::vector<Drawing>& timelines, const Rules& rules,
             std::string_view seed)
    : TestWorld(bare_tower(files), rules, seed) {
  EXPECT_EQ(refusal("climb"), "ok");
  draw(timelines);
}

void Arena::draw(const std::vector<Drawing>& timelines) {
  edit([&](Transaction& tx, Climber& climber) {
    FloorPlan plan{static_cast<int>(timelines[0][0].size()), static_cast<int>(timelines[0].size())};
    for (int terrain = 0; terrain <= static_cast<int>(Terrain::flood); ++terrain)
      plan.palette.push_back({static_cast<Terrain>(terrain)});
    tx.open<Landing>(landing_key(climber.climb, climber.floor)).features.clear();
    for (const Drawing& rows : timelines) {
      plan.characters.emplace_back();
      std::string cells;
      const int timeline = static_cast<int>(plan.characters.size());
      tx.erase<Fray>(fray_key(climber.climb, climber.floor, timeline));
      tx.erase<Litter>(fray_key(climber.climb, climber.floor, timeline));
      for (int y = 0; y < plan.height; ++y) {
        for (int x = 0; x < plan.width; ++x) {
          const char mark = rows.at(y).at(x);
          cells += static_cast<char>(terrain_marked(mark));
          set_out_mark(tx, climber, plan, timeline, {x, y}, mark);
        }
      }
      plan.timelines.push_back({cells});
    }
    climber.timeline = 1;
    tx.open<StoredFloor>(plan_key(tx.get<Climb>(climber.climb), climber.floor)).plan = plan;
    Memory::forget(tx, climber.id);
    Ascent ascent(tx, climber);
    notice_what_is_in_sight(ascent);
    ascent.save();
  });
}

void Arena::edit(const std::function<void(Transaction&, Climber&)>& change) {
  engine().run_now([&](Transaction& tx) {
    change(tx, tx.edit(*active_climber(tx, account_named(tx, "Ada")->id)));
    return Reply{};
  });
}

std::vector<Actor> Arena::creatures() {
  std::vector<Actor> found;
  edit([&](Transaction& tx, Climber& climber) {
    found = tx.open<Fray>(fray_key(climber.climb, climber.floor, climber.timeline)).creatures;
  });
  return found;
}

}  // namespace labyrinth
