#include "engine/audit.hpp"

#include "engine/cache.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_findings = 1000;
constexpr size_t records_per_page = 500;
constexpr size_t audit_cache_bytes = 64 << 20;

class Auditor {
 public:
  Auditor(const Setting& setting, Store& store)
      : setting_(setting), store_(store), cache_(store, audit_cache_bytes), now_(store.clock()) {}

  AuditReport run() {
    const auto& known = setting_.rulebook.kinds();
    for (const auto& kind : store_.kinds()) {
      if (const auto found = known.find(kind); found != known.end()) {
        audit_kind(found->second);
      } else if (kind != setup_kind) {
        add("there are records of the unknown kind " + kind);
      }
    }
    if (const size_t stored = store_.count_entries(); stored > entries_) {
      add(fmt::format("{} index entries belong to no record", stored - entries_));
    }
    return std::move(report_);
  }

 private:
  void add(std::string finding) {
    if (report_.findings.size() < most_findings) report_.findings.push_back(std::move(finding));
  }

  void audit_kind(const Rulebook::Kind& kind) {
    const std::string name(kind.type->kind);
    for (auto page = store_.records(name, {}, records_per_page); !page.empty();
         page = store_.records(name, page.back().key, records_per_page)) {
      report_.records[name] += page.size();
      for (const auto& stored : page) {
        for (const auto& finding : audit_record(kind, stored)) {
          add(fmt::format("{} {}: {}", name, stored.key, finding));
        }
        cache_.trim();
      }
    }
  }

  Findings audit_record(const Rulebook::Kind& kind, const StoredRecord& stored) {
    const auto record = kind.type->decode(stored.bytes);
    if (!record) return {"cannot be read: " + record.error().message};
    Findings findings;
    for (const auto& [index, partition, entry] : kind.type->listings(record->get())) {
      if (store_.scan(index, partition, entry, 1) == std::vector{entry}) {
        ++entries_;
      } else {
        findings.push_back("is missing from the index " + index);
      }
    }
    try {
      Transaction tx(setting_, cache_, now_);
      for (const auto& audit : kind.audits) audit(tx, record->get(), findings);
    } catch (const std::exception& failure) {
      findings.emplace_back(failure.what());
    }
    return findings;
  }

  const Setting& setting_;
  Store& store_;
  Cache cache_;
  Time now_;
  size_t entries_ = 0;
  AuditReport report_;
};

}  // namespace

AuditReport audit_world(const Setting& setting, Store& store) {
  return Auditor(setting, store).run();
}

}  // namespace labyrinth
