#include "host/world.hpp"

#include "engine/memory_store.hpp"
#include "game/game.hpp"
#include "host/erasure_list.hpp"
#include "host/folders.hpp"
#include "host/setup.hpp"
#include "host/transfer.hpp"
#include "host/whereabouts.hpp"
#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {
namespace {

struct OpenedWorld {
  Setup setup;
  std::unique_ptr<Store> store;
  bool is_new = false;
};

/// Empty for memory.
Result<std::filesystem::path> locate_world(const WorldOptions& options) {
  if (!options.world.empty() || options.in_memory_by_default) return shown_world(options.world);
  const auto distribution = chosen_distribution(options);
  if (!distribution) return std::unexpected(distribution.error());
  return default_world_path(distribution->name);
}

Result<Setup> set_up_to_play(const std::optional<Charter>& remembered, const WorldOptions& options,
                             Diagnostics& out) {
  auto setup = set_up(remembered, options, out);
  if (!setup) return setup;
  if (auto playable = check_playable(*setup->catalogue); !playable) {
    return std::unexpected(playable.error());
  }
  return setup;
}

Result<std::unique_ptr<Store>> create_store(const std::filesystem::path& path, const Batch& first) {
  if (path.empty()) {
    auto store = std::make_unique<MemoryStore>();
    store->commit(first);
    return store;
  }
  if (auto created = SqliteStore::create(path, first); !created) {
    return std::unexpected(created.error());
  }
  auto file = WorldFile::claim(path);
  if (!file) return std::unexpected(file.error());
  return SqliteStore::open(std::move(*file));
}

Result<OpenedWorld> create_world(const std::filesystem::path& path, const WorldOptions& options,
                                 Diagnostics& out) {
  auto setup = set_up_to_play(std::nullopt, options, out);
  if (!setup) return std::unexpected(setup.error());
  if (options.world.empty() && !path.empty()) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    if (error)
      return fail("unwritable", "{}: cannot be created: {}", path.string(), error.message());
  }
  auto store = create_store(path, batch_of(setup->charter));
  if (!store) return std::unexpected(store.error());
  return OpenedWorld{std::move(*setup), std::move(*store), true};
}

/// Through a snapshot, so that not even a migration happens before the cards are known to be good.
Result<Charter> peek_at_charter(const std::filesystem::path& path) {
  const auto snapshot = SqliteStore::snapshot(path);
  if (!snapshot) return std::unexpected(snapshot.error());
  auto charter = read_charter(**snapshot);
  if (!charter) return fail("bad_world", "{}: {}", path.string(), charter.error().message);
  return charter;
}

Result<> save_charter(Store& store, const Charter& remembered, const Charter& amended,
                      const std::string& world) {
  if (amended == remembered) return {};
  const auto result = store.commit(batch_of(amended));
  if (result.status == CommitResult::Status::durable) return {};
  return fail("unwritable", "{}: cannot be written: {}", shown_world(world), result.cause);
}

Result<OpenedWorld> reopen_world(const std::filesystem::path& path, const WorldOptions& options,
                                 Diagnostics& out) {
  auto file = WorldFile::claim(path);
  if (!file) return std::unexpected(file.error());
  const auto remembered = peek_at_charter(path);
  if (!remembered) return std::unexpected(remembered.error());
  auto setup = set_up_to_play(*remembered, options, out);
  if (!setup) return std::unexpected(setup.error());

  auto store = SqliteStore::open(std::move(*file));
  if (!store) return std::unexpected(store.error());
  if (auto saved = save_charter(**store, *remembered, setup->charter, path); !saved) {
    return std::unexpected(saved.error());
  }
  return OpenedWorld{std::move(*setup), std::move(*store)};
}

Result<OpenedWorld> open_in_database(const WorldOptions& options, Diagnostics& out) {
  const std::string& url = options.world;
  auto store = PostgresStore::open(url);
  bool is_new = false;
  if (!store && store.error().code == "no_world") {
    Diagnostics told_below;
    const auto setup = set_up_to_play(std::nullopt, options, told_below);
    if (!setup) {
      out.insert(out.end(), told_below.begin(), told_below.end());
      return std::unexpected(setup.error());
    }
    const auto made = fill_world(url, [&](const auto& add) { add(batch_of(setup->charter)); });
    // Nodes that start together race to make it.
    if (!made && made.error().code != "world_exists") return std::unexpected(made.error());
    is_new = made.has_value();
    store = PostgresStore::open(url);
  }
  if (!store) return std::unexpected(store.error());
  const auto remembered = read_charter(**store);
  if (!remembered) return fail("bad_world", "{}: {}", shown_world(url), remembered.error().message);
  auto setup = set_up_to_play(*remembered, options, out);
  if (!setup) return std::unexpected(setup.error());
  if (auto saved = save_charter(**store, *remembered, setup->charter, url); !saved) {
    return std::unexpected(saved.error());
  }
  return OpenedWorld{std::move(*setup), std::move(*store), is_new};
}

Result<OpenedWorld> open_at(const std::filesystem::path& path, const WorldOptions& options,
                            Diagnostics& out) {
  if (is_database(options.world)) return open_in_database(options, out);
  std::error_code ignored;
  const bool exists = std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
  return exists ? reopen_world(path, options, out) : create_world(path, options, out);
}

}  // namespace

Result<> World::back_up(const std::filesystem::path& copy) const {
  // Opening the file again by its name would lose this process its locks.
  if (const auto* file = dynamic_cast<const SqliteStore*>(store_.get())) return file->copy_to(copy);
  return copy_world(about_.database, copy);
}

World::World(About about, std::unique_ptr<Store> store, Setting setting)
    : about_(std::move(about)), store_(std::move(store)), engine_(std::move(setting), *store_) {}

Result<std::unique_ptr<World>> World::open(const WorldOptions& options, Diagnostics& out) {
  const auto path = locate_world(options);
  if (!path) return std::unexpected(path.error());
  auto opened = open_at(*path, options, out);
  if (!opened) return std::unexpected(opened.error());

  const auto& charter = opened->setup.charter;
  try {
    std::unique_ptr<World> world(
        new World({charter.distribution, *path, charter.seeded, opened->is_new,
                   is_database(options.world) ? options.world : ""},
                  std::move(opened->store), opened->setup.setting()));
    if (auto kept = keep_erasure_list(*world); !kept) return std::unexpected(kept.error());
    return world;
  } catch (const StoreFailure& failure) {
    return fail("bad_world", "{}: this world is damaged: {}", path->string(), failure.what());
  }
}

}  // namespace labyrinth
