#include "host/erasure_list.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <set>

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/erasure.hpp"
#include "game/care/erasure.hpp"
#include "game/care/receipt.hpp"
#include "host/folders.hpp"

namespace labyrinth {
namespace {

using ErasedIds = std::set<std::string>;

Result<ErasedIds> read_erasure_list(const std::filesystem::path& list) {
  constexpr size_t largest = 64 << 20;
  if (std::error_code ignored; !std::filesystem::exists(list, ignored)) return {};
  auto text = read_file(list, largest);
  if (text) text = decode_text(*text);
  if (!text) return fail("unreadable", "{}: {}", list.string(), text.error().message);
  ErasedIds ids;
  for (const auto line : split(*text, '\n')) {
    if (!trim(line).empty()) ids.emplace(trim(line));
  }
  return ids;
}

Result<> append_erasure(const std::filesystem::path& list, const std::string& id) {
  std::error_code ignored;
  std::filesystem::create_directories(list.parent_path(), ignored);
  const std::string line = id + '\n';
  const int file = ::open(list.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0600);
  const bool written = file >= 0 && ::write(file, line.data(), line.size()) == std::ssize(line) &&
                       ::fsync(file) == 0;
  const int cause = errno;
  if (file >= 0) ::close(file);
  if (written) return {};
  return fail("unwritable",
              "{}: cannot be written ({}), so a restore would bring back the erased account {}",
              list.string(), std::strerror(cause), id);
}

/// Beside the world's file; for a database, in the user's data folder under the world's key.
Result<std::filesystem::path> locate_erasure_list(World& world) {
  if (world.database().empty()) return world.path().string() + ".erased";
  auto path = default_world_path(care::key_of_world(world.engine().setting()));
  if (path) path->replace_extension(".erased");
  return path;
}

}  // namespace

Result<> keep_erasure_list(World& world) {
  if (world.path().empty()) return {};
  const auto located = locate_erasure_list(world);
  // A node with no home still serves: the receipts can stand in for the list.
  if (!located) return {};
  const std::filesystem::path& list = *located;
  // One seed gives one name the same id in every world, and this is another world.
  if (std::error_code ignored; world.is_new() && world.seeded())
    std::filesystem::remove(list, ignored);
  Engine& engine = world.engine();
  auto ids = read_erasure_list(list);
  if (!ids) return std::unexpected(ids.error());
  bool any_came_back = false;
  const Reply replayed = ids->empty() ? Reply{} : engine.run_now([&](Transaction& tx) {
    for (const auto& id : *ids) any_came_back |= care::begin_erasure(tx, AgentId(id));
    return Reply{};
  });
  if (!replayed.ok) return std::unexpected(*replayed.error);
  // Before anyone can play as them. What a first batch does not reach follows as the clock runs.
  while (any_came_back && !engine.advance_to(engine.now())) engine.flush();
  engine.flush();

  engine.on_durable = [&engine, list, known = std::move(*ids)](const Batch& batch) mutable {
    for (const RecordWrite& write : batch.writes) {
      if (write.kind != erasing_kind || known.contains(write.key)) continue;
      const auto listed = append_erasure(list, write.key);
      if (listed) known.insert(write.key);
      if (!listed && engine.on_trouble) engine.on_trouble(listed.error().message);
    }
  };
  return {};
}

}  // namespace labyrinth
