#include "host/world.hpp"

#include "engine/memory_store.hpp"
#include "game/game.hpp"
#include "host/folders.hpp"
#include "host/setup.hpp"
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
  if (auto supported = check_is_file_name(options.world); !supported) {
    return std::unexpected(supported.error());
  }
  if (!options.world.empty() || options.in_memory_by_default) return options.world;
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
  if (setup->charter != *remembered) {
    const auto result = (*store)->commit(batch_of(setup->charter));
    if (result.status != CommitResult::Status::durable) {
      return fail("unwritable", "{}: cannot be written: {}", path.string(), result.cause);
    }
  }
  return OpenedWorld{std::move(*setup), std::move(*store)};
}

}  // namespace

Result<> check_is_file_name(std::string_view world) {
  if (!world.starts_with("postgres://") && !world.starts_with("postgresql://")) return {};
  // The address is not repeated, as it may hold a password.
  return fail("unsupported", "PostgreSQL is not supported by this release; a world is a file");
}

World::World(About about, std::unique_ptr<Store> store, Setting setting)
    : about_(std::move(about)), store_(std::move(store)), engine_(std::move(setting), *store_) {}

Result<std::unique_ptr<World>> World::open(const WorldOptions& options, Diagnostics& out) {
  const auto path = locate_world(options);
  if (!path) return std::unexpected(path.error());
  std::error_code ignored;
  const bool exists = std::filesystem::exists(std::filesystem::symlink_status(*path, ignored));
  auto opened = exists ? reopen_world(*path, options, out) : create_world(*path, options, out);
  if (!opened) return std::unexpected(opened.error());

  const auto& charter = opened->setup.charter;
  try {
    return std::unique_ptr<World>(
        new World({charter.distribution, *path, charter.seeded, opened->is_new},
                  std::move(opened->store), opened->setup.setting()));
  } catch (const StoreFailure& failure) {
    return fail("bad_world", "{}: this world is damaged: {}", path->string(), failure.what());
  }
}

}  // namespace labyrinth
