#pragma once

#include "game/wilds/region.hpp"

namespace labyrinth {

struct WildsRules {
  Duration settlement_day = std::chrono::hours(1);

  Result<> validate() const;
};
LABYRINTH_FIELDS(WildsRules, settlement_day)

/// What people can use, whoever built it: beds and workbenches under a roof, and crops in the open.
struct Amenities {
  int beds = 0;
  int crops = 0;
  int benches = 0;

  void add(const Amenities& other, int times = 1) {
    beds += other.beds * times;
    crops += other.crops * times;
    benches += other.benches * times;
  }
};
LABYRINTH_FIELDS(Amenities, beds, crops, benches)

enum class PlotState { empty, standing, ruined, taken };
LABYRINTH_ENUM(PlotState, empty, standing, ruined, taken)

/// Days change `state`. The voxels catch up, and `shown` with them, when someone is near.
struct Plot {
  CardId build;
  Amenities gives;
  PlotState state = PlotState::empty;
  PlotState shown = PlotState::empty;
};
LABYRINTH_FIELDS(Plot, build, gives, state, shown)

struct Neighbour {
  static constexpr int feud_grudge = 6;

  PlaceId id;
  std::string name;
  int grudge = 0;  ///< The same on both sides.

  bool is_feuding() const { return grudge >= feud_grudge; }
};
LABYRINTH_FIELDS(Neighbour, id, name, grudge)

struct Settlement {
  static constexpr std::string_view kind = "settlement";
  static constexpr int most_people = 500;
  static constexpr int people_per_bed = 2;
  static constexpr int people_per_bench = 3;
  static constexpr int crops_per_farmer = 10;

  PlaceId id;
  std::string name;
  CardId biome;
  int era = 0;
  int fertility = 100;
  int day = 0;
  int people = 0;
  int food = 0;  ///< A day's meals for one person each.
  int goods = 0;
  int hungry_days = 0;
  Amenities has;
  std::vector<Plot> plots;
  std::vector<Neighbour> neighbours;
  std::vector<std::string> news;

  int room() const { return std::min(most_people, has.beds * people_per_bed); }
  int farmers() const {
    return std::min(people, (has.crops + crops_per_farmer - 1) / crops_per_farmer);
  }
  int crafters() const { return std::min(people - farmers(), has.benches * people_per_bench); }
  int idle() const { return people - farmers() - crafters(); }

  /// In ordinary weather.
  int harvest() const;

  void show_on(std::set<Channel>& channels) const { channels.insert(channel_of(id)); }
};
LABYRINTH_FIELDS(Settlement, id, name, biome, era, fertility, day, people, food, goods, hungry_days,
                 has, plots, neighbours, news)

/// What a settlement lacks. Each is also the tag of the builds that answer it.
enum class Lack { farm, house, workshop };
LABYRINTH_ENUM(Lack, farm, house, workshop)

/// The most pressing first.
std::vector<Lack> lacks_of(const Settlement& settlement);

/// One day's work, meals, dealings, comings and goings. It touches no voxel.
void live_a_day(Transaction& tx, Settlement& settlement);

/// Gives a plot a build that answers the lack, if one is free or in ruins.
bool plan_building(const Catalogue& cards, Settlement& settlement, Lack lack, Dice& dice);

/// Makes the voxels match the plots.
void catch_up_buildings(Transaction& tx, const Settlement& settlement);

inline constexpr size_t plots_in_settlement = 12;

/// By its point in the region.
bool is_on_plot(Point point);

void add_settlements(Rulebook& rulebook);
void add_plots(Rulebook& rulebook);

}  // namespace labyrinth
