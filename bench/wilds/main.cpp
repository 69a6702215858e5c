// Measures the Wilds in the official world, on a SQLite file in a temporary folder.
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <fstream>

#include "base/cbor.hpp"
#include "base/json.hpp"
#include "base/merge_patch.hpp"
#include "game/wilds/region_maker.hpp"
#include "game/wilds/settlement.hpp"
#include "game/wilds/tract.hpp"
#include "host/world.hpp"
#include "server/voxel_feed.hpp"
#include "store/packing.hpp"

using namespace labyrinth;

namespace {

/// Of this thread's CPU time, so that other programs and the disk do not count.
template <class Work>
double milliseconds_for(Work work) {
  const auto now = [] {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
  };
  const double start = now();
  work();
  return now() - start;
}

double resident_megabytes() {
  double pages = 0;
  std::ifstream("/proc/self/statm") >> pages >> pages;
  return pages * static_cast<double>(getpagesize()) / (1 << 20);
}

void print_spread(std::string_view what, std::vector<double> values, std::string_view unit) {
  std::ranges::sort(values);
  fmt::print("{}: median {:.2f} {}, most {:.2f} {}\n", what, values[values.size() / 2], unit,
             values.back(), unit);
}

/// A fresh world with one player at the trailhead.
class Trial {
 public:
  explicit Trial(uint64_t seed) {
    std::filesystem::create_directories(folder_);
    Diagnostics diagnostics;
    auto opened = World::open(
        {.world = folder_ / "bench.world", .rules = {{"pace", "0"}}, .seed = seed}, diagnostics);
    if (!opened) throw std::runtime_error(opened.error().message + to_string(diagnostics));
    world_ = std::move(*opened);
    with([&](Transaction& tx) { player_ = open_account(tx, "Wren").value()->id; });
    engine().submit_now({.agent = player_, .line = "leave"});
    engine().submit_now(
        {.agent = player_, .line = "teleport Wren the-wilds", .vouched = Permission::moderator});
    // The trailhead's own site is the first to be found.
    play("explore");
  }
  Trial(const Trial&) = delete;
  ~Trial() {
    world_.reset();
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  Engine& engine() { return world_->engine(); }
  const AgentId& player() const { return player_; }

  void with(const std::function<void(Transaction&)>& task) {
    engine().run_now([&](Transaction& tx) {
      task(tx);
      return Reply{};
    });
  }

  Reply play(const std::string& line) {
    Reply reply = engine().submit_now({.agent = player_, .line = line});
    if (!reply.ok) throw std::runtime_error(line + ": " + reply.error->message);
    return reply;
  }

  Value view() {
    Value parts;
    engine().view(player_, ViewScope::whole,
                  [&](std::optional<View> view) { parts = view.value().parts.read(); });
    engine().flush();
    return parts;
  }

 private:
  static inline int trials = 0;
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / fmt::format("bench-wilds-{}-{}", getpid(), ++trials);
  std::unique_ptr<World> world_;
  AgentId player_;
};

void measure_regions() {
  Trial trial(1);
  std::vector<double> making;
  std::vector<double> stored;
  std::vector<double> sent;
  for (int at = 0; at < 400; ++at) {
    trial.with([&](Transaction& tx) {
      const Point region{2 + at % 20, 2 + at / 20};
      making.push_back(milliseconds_for([&] { region_at(tx, region); }));
      const auto& place = tx.get<Place>(region_id(tx, region));
      const Voxels voxels = load_voxels(tx, place);
      size_t bytes = pack_record(to_cbor(type_of<Place>, &place)).size();
      for (const Cell chunk : voxels.chunks()) {
        const Chunk record{place.id.text + "/0,0,0", {voxels.pack_chunk(chunk)}};
        if (!record.voxels.content.empty())
          bytes += pack_record(to_cbor(type_of<Chunk>, &record)).size();
      }
      stored.push_back(static_cast<double>(bytes) / 1024);
      // With nothing hidden, which is the most that could ever be sent.
      const Tract whole = load_tract(tx, corner_of(region), {region_side, region_side});
      sent.push_back(static_cast<double>(VoxelFeed().update(tx.cards(), whole)->size()) / 1024);
    });
  }
  print_spread("Making and packing a region, of 400", making, "ms");
  print_spread("Stored", stored, "KB");
  print_spread("Sent, with nothing hidden", sent, "KB");
}

void measure_views() {
  Trial trial(1);
  VoxelFeed feed;
  const auto voxel_bytes = [&] {
    size_t bytes = 0;
    trial.with([&](Transaction& tx) {
      bytes = feed.update(tx.cards(), *scenery_of(tx, trial.player())).value_or("").size();
    });
    return bytes;
  };
  const Value before = trial.view();
  fmt::print("A window: {} bytes of voxels, {} of view\n", voxel_bytes(), to_json(before).size());
  trial.play("dig 1 1 -1");
  fmt::print("One block dug: {} bytes of voxels, {} of terrain\n", voxel_bytes(),
             merge_patch(to_json(before["terrain"]), to_json(trial.view()["terrain"])).size());
  std::vector<double> views;
  std::vector<double> voxels;
  for (int round = 0; round < 50; ++round) {
    views.push_back(milliseconds_for([&] { trial.view(); }));
    voxels.push_back(milliseconds_for(voxel_bytes));
  }
  print_spread("Making a view", views, "ms");
  print_spread("Checking its voxels for changes", voxels, "ms");
}

/// A region every half minute, as fast as breath allows, and far enough to tell a cache from a
/// leak.
void measure_long_walk() {
  Trial trial(1);
  std::vector<double> presses;
  for (int region = 1; region <= 4000; ++region) {
    presses.push_back(milliseconds_for([&] { trial.play("explore"); }));
    trial.view();
    while (!trial.engine().advance_to(region * std::chrono::seconds(30))) trial.engine().flush();
    if (region == 1 || region == 100 || region == 250 || region == 500 || region % 1000 == 0)
      fmt::print("Memory after {} regions: {:.0f} MB, of which {:.1f} is the cache\n", region,
                 resident_megabytes(),
                 static_cast<double>(trial.engine().cached_bytes()) / (1 << 20));
  }
  print_spread("One explore, with its commit", presses, "ms");
}

void measure_twins() {
  for (uint64_t seed = 1; seed <= 5; ++seed) {
    std::array<std::string, 2> people;
    for (const bool helped : {false, true}) {
      Trial trial(seed);
      for (const char* line :
           {"gather wood", "gather wood", "gather wood", "gather straw", "gather earth", "explore"})
        trial.play(line);
      for (const char* line : {"stamp hut", "stamp hut", "stamp farm", "stamp farm"}) {
        if (helped) trial.play(line);
      }
      for (const int day : {0, 30, 100, 300}) {
        while (!trial.engine().advance_to(std::chrono::hours(day))) trial.engine().flush();
        people.at(helped) += " " + to_json(trial.play("settlement").data["settlement"]["people"]);
      }
    }
    fmt::print(
        "People on days 0, 30, 100 and 300, seed {}: untouched{}; given two huts and two farms{}\n",
        seed, people[0], people[1]);
  }
}

/// All at the same moment, which is the worst case: in play their days are spread over the hour.
void measure_daybreak() {
  constexpr int wanted = 1000;
  Trial trial(1);
  std::vector<PlaceId> settlements;
  for (int at = 0; std::ssize(settlements) < wanted; ++at) {
    trial.with([&](Transaction& tx) {
      const Point region{2 + at % 90, 2 + at / 90};
      if (land_of(tx).site_of(region).kind == SiteKind::settlement)
        settlements.push_back(region_at(tx, region).id);
    });
  }
  std::vector<double> days;
  std::vector<double> slices;
  for (int day = 1; day <= 100; ++day) {
    days.push_back(milliseconds_for([&] {
      for (bool done = false; !done; trial.engine().flush())
        slices.push_back(
            milliseconds_for([&] { done = trial.engine().advance_to(std::chrono::hours(day)); }));
    }));
  }
  print_spread("A day for 1,000 settlements, with its commits", days, "ms");
  print_spread("One slice of it, which is the longest that a command waits", slices, "ms");
  trial.with([&](Transaction& tx) {
    std::map<std::string, int> counts;
    for (const auto& id : settlements) {
      const auto& settlement = tx.get<Settlement>(id);
      counts["lived 100 days"] += settlement.day == 100;
      counts["grew"] += settlement.people > 12;
      counts["shrank"] += settlement.people < 12;
      counts["have ruins"] +=
          std::ranges::count(settlement.plots, PlotState::ruined, &Plot::state) > 0;
      counts["are in a feud"] += std::ranges::any_of(settlement.neighbours, &Neighbour::is_feuding);
    }
    fmt::print("Of those: {}\n", to_json(counts));
  });
}

}  // namespace

int main() {
  // First, while the process has used the least memory.
  measure_long_walk();
  measure_regions();
  measure_views();
  measure_twins();
  measure_daybreak();
}
