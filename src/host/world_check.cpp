#include "host/world_check.hpp"

#include "host/setup.hpp"
#include "host/whereabouts.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {

Result<AuditReport> check_world(const std::string& world, Diagnostics& out) {
  const auto snapshot = snapshot_of(world);
  if (!snapshot) return std::unexpected(snapshot.error());
  auto& store = **snapshot;
  try {
    auto* file = dynamic_cast<SqliteStore*>(&store);
    if (auto damage = file ? file->damage() : Findings{}; !damage.empty()) {
      for (auto& fault : damage) fault.insert(0, "the file is damaged: ");
      return AuditReport{.findings = std::move(damage)};
    }
    const auto charter = read_charter(store);
    if (!charter) return AuditReport{.findings = {charter.error().message}};
    const auto setup = set_up(*charter, {}, out);
    if (!setup) return std::unexpected(setup.error());
    return audit_world(setup->setting(), store);
  } catch (const StoreFailure& failure) {
    return AuditReport{.findings = {fmt::format("the file is damaged: {}", failure.what())}};
  }
}

}  // namespace labyrinth
