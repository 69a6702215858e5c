#include "store/postgres_writer.hpp"

#include <ranges>
#include <set>
#include <thread>

#include "base/dice.hpp"
#include "store/packing.hpp"

namespace labyrinth::postgres {
namespace {

// The functions live in the session, so that they belong to a release and not to a world's format.
// `stale` gives the positions of the reads that no longer hold, from 1, and those of ranges from
// -1.
constexpr std::string_view writer_functions = R"(
  SET check_function_bodies = off;
  SELECT set_config('synchronous_commit', 'on', false)
  WHERE current_setting('synchronous_commit') = 'off';

  CREATE FUNCTION pg_temp.stale(
    kinds text[], keys bytea[], versions bigint[],
    names text[], parts bytea[], froms bytea[], untils bytea[], counts bigint[], founds bytea[]
  ) RETURNS bigint[] LANGUAGE plpgsql STABLE AS $$ BEGIN
    RETURN ARRAY(
      SELECT seen.at
      FROM unnest(kinds, keys, versions) WITH ORDINALITY seen(kind, key, version, at)
      WHERE seen.version <> coalesce(
        (SELECT r.version FROM labyrinth.records r WHERE r.kind = seen.kind AND r.key = seen.key), 0)
      UNION ALL
      SELECT -seen.at
      FROM unnest(names, parts, froms, untils, counts, founds)
        WITH ORDINALITY seen(name, part, start, until, size, listed, at)
      WHERE seen.listed <> (
        SELECT coalesce(string_agg(int4send(length(entry)) || entry, ''::bytea ORDER BY entry), '')
        FROM (SELECT e.entry FROM labyrinth.entries e
              WHERE e.name = seen.name AND e.part = seen.part AND e.entry >= seen.start
              ORDER BY e.entry LIMIT seen.size + 1) page
        WHERE seen.until = '' OR entry < seen.until));
  END $$;

  CREATE FUNCTION pg_temp.commit_batch(
    text[], bytea[], bigint[], text[], bytea[], bytea[], bytea[], bigint[], bytea[],
    kinds text[], keys bytea[], contents bytea[],
    old_names text[], old_parts bytea[], old_entries bytea[],
    new_names text[], new_parts bytea[], new_entries bytea[],
    new_version bigint, new_clock bigint,
    world_lock bigint, writer bigint, this_attempt bigint, conflicts bigint
  ) RETURNS bigint[] LANGUAGE plpgsql AS $$
  DECLARE
    earlier record;
    outcome bigint[];
  BEGIN
    PERFORM pg_advisory_xact_lock(world_lock);

    -- An attempt that is sent again, as its answer was lost, gets the same answer.
    SELECT w.attempt, w.stale INTO earlier FROM labyrinth.writers w WHERE w.id = writer;
    IF earlier.attempt = this_attempt THEN RETURN earlier.stale; END IF;
    IF earlier.attempt > this_attempt THEN RAISE 'this commit was given up'; END IF;
    outcome := pg_temp.stale($1, $2, $3, $4, $5, $6, $7, $8, $9);
    INSERT INTO labyrinth.writers VALUES (writer, this_attempt, outcome, now())
    ON CONFLICT (id) DO UPDATE SET attempt = this_attempt, stale = outcome, seen = now();

    IF cardinality(outcome) > 0 THEN
      -- A node that loses twice keeps the lock until it wins, so that none starves. Should it then
      -- fall silent, its session ends.
      IF conflicts > 0 THEN
        PERFORM pg_advisory_lock(world_lock), set_config('idle_session_timeout', '2s', false);
      END IF;
      RETURN outcome;
    END IF;
    IF conflicts > 1 THEN
      PERFORM pg_advisory_unlock_all(), set_config('idle_session_timeout', '0', false);
    END IF;

    DELETE FROM labyrinth.records r USING unnest(kinds, keys, contents) w(kind, key, bytes)
    WHERE w.bytes = '' AND r.kind = w.kind AND r.key = w.key;
    INSERT INTO labyrinth.records
    SELECT w.kind, w.key, new_version, w.bytes
    FROM unnest(kinds, keys, contents) w(kind, key, bytes) WHERE w.bytes <> ''
    ON CONFLICT (kind, key) DO UPDATE SET version = excluded.version, bytes = excluded.bytes;
    DELETE FROM labyrinth.entries e USING unnest(old_names, old_parts, old_entries) o(name, part, entry)
    WHERE e.name = o.name AND e.part = o.part AND e.entry = o.entry;
    INSERT INTO labyrinth.entries SELECT * FROM unnest(new_names, new_parts, new_entries)
    ON CONFLICT DO NOTHING;
    UPDATE labyrinth.world SET clock = new_clock WHERE clock < new_clock;
    RETURN outcome;
  END $$;
)";

constexpr std::string_view check_sql =
    "SELECT unnest(pg_temp.stale($1, $2, $3, $4, $5, $6, $7, $8, $9))";
constexpr std::string_view commit_sql =
    "SELECT unnest(pg_temp.commit_batch($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, "
    "$14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24))";

/// A batch that only read does not take the lock for a smaller step of the clock.
constexpr Duration clock_step = std::chrono::seconds(2);

/// A table, to be sent as one array for each column.
class Columns {
 public:
  Columns(std::initializer_list<Array::Of> types) : arrays_(types.begin(), types.end()) {}

  void add(std::initializer_list<std::string_view> row) {
    for (size_t at = 0; const auto cell : row) arrays_[at++].add(cell);
  }

  void append_to(std::vector<Parameter>& parameters) const {
    for (const auto& array : arrays_) parameters.push_back(array.parameter());
  }

 private:
  std::vector<Array> arrays_;
};

void state_reads(const Batch& batch, std::vector<Parameter>& parameters) {
  using Of = Array::Of;
  Columns reads{Of::text, Of::bytes, Of::bigint};
  for (const auto& read : batch.reads) {
    reads.add({read.kind, read.key, bigint(static_cast<int64_t>(read.version))});
  }
  reads.append_to(parameters);

  Columns ranges{Of::text, Of::bytes, Of::bytes, Of::bytes, Of::bigint, Of::bytes};
  for (const auto& range : batch.ranges) {
    Array found(Of::bytes);
    for (const auto& entry : range.entries) found.add(entry);
    ranges.add({range.index, range.partition, range.from, range.until,
                bigint(std::ssize(range.entries)), found.items()});
  }
  ranges.append_to(parameters);
}

void state_writes(const Batch& batch, std::vector<Parameter>& parameters) {
  using Of = Array::Of;
  Columns writes{Of::text, Of::bytes, Of::bytes};
  std::set<std::pair<std::string_view, std::string_view>> written;
  // One statement cannot change a row twice. A packed record is never empty, so that can erase.
  for (const auto& write : std::views::reverse(batch.writes)) {
    if (!written.emplace(write.kind, write.key).second) continue;
    writes.add({write.kind, write.key, write.bytes ? pack_record(*write.bytes) : ""});
  }
  writes.append_to(parameters);

  for (const auto* changed : {&batch.unlisted, &batch.listed}) {
    Columns entries{Of::text, Of::bytes, Of::bytes};
    for (const auto& each : *changed) entries.add({each.index, each.partition, each.entry});
    entries.append_to(parameters);
  }
}

CommitResult result_of(const Rows& stale) {
  CommitResult result;
  for (size_t row = 0; row < stale.size(); ++row) {
    const int64_t at = stale.number(row);
    (at > 0 ? result.stale_reads : result.stale_ranges).push_back(std::abs(at) - 1);
    result.status = CommitResult::Status::conflict;
  }
  return result;
}

}  // namespace

Writer::Writer(std::string url)
    : link_(std::move(url), std::string(writer_functions)),
      id_(static_cast<int64_t>(Dice(random_digest()).next())) {}

CommitResult Writer::commit(const Batch& batch) {
  std::vector<Parameter> parameters;
  state_reads(batch, parameters);
  const bool only_read = batch.writes.empty() && batch.listed.empty() && batch.unlisted.empty() &&
                         !(batch.reads.empty() && batch.ranges.empty());
  const bool locks =
      !only_read || conflicts_in_a_row_ > 0 || batch.clock > stored_clock_ + clock_step;
  if (locks) {
    state_writes(batch, parameters);
    for (const int64_t number : {static_cast<int64_t>(batch.version), batch.clock.count(),
                                 world_lock, id_, ++attempts_, int64_t{conflicts_in_a_row_}}) {
      parameters.push_back(bigint(number));
    }
  }
  auto result = result_of(run_patiently(locks ? commit_sql : check_sql, parameters));
  const bool durable = result.status == CommitResult::Status::durable;
  conflicts_in_a_row_ = durable ? 0 : conflicts_in_a_row_ + 1;
  if (durable && locks) stored_clock_ = batch.clock;
  return result;
}

Rows Writer::run_patiently(std::string_view sql, const std::vector<Parameter>& parameters) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;;) {
    try {
      return link_.run(sql, parameters);
    } catch (const LinkLost&) {
      // Players are shown this, so it names no host.
      if (std::chrono::steady_clock::now() > deadline) throw LinkLost("PostgreSQL does not answer");
      std::this_thread::sleep_for(Duration(50));
    }
  }
}

}  // namespace labyrinth::postgres
