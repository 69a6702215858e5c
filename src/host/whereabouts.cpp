#include "host/whereabouts.hpp"

#include "store/postgres_store.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {

bool is_database(std::string_view world) {
  return postgres::is_url(world);
}

std::string shown_world(const std::string& world) {
  return is_database(world) ? postgres::shown(world) : world;
}

bool world_exists(const std::string& world) {
  std::error_code ignored;
  return is_database(world) ? snapshot_of(world).has_value()
                            : std::filesystem::exists(world, ignored);
}

Result<std::unique_ptr<Store>> snapshot_of(const std::string& world) {
  if (is_database(world)) return PostgresStore::snapshot(world);
  return SqliteStore::snapshot(world);
}

Result<> fill_world(const std::string& world, const StoreFiller& filler) {
  return is_database(world) ? PostgresStore::fill(world, filler) : SqliteStore::fill(world, filler);
}

}  // namespace labyrinth
