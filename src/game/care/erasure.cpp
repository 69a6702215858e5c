#include "game/care/erasure.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/erasure.hpp"
#include "engine/own_records.hpp"
#include "engine/timers.hpp"
#include "game/agents/character.hpp"
#include "game/agents/life.hpp"
#include "game/agents/nature.hpp"
#include "game/care/sanctions.hpp"
#include "game/doors/chart.hpp"
#include "game/workshop/stories.hpp"
#include "game/workshop/writing.hpp"
#include "space/walking.hpp"

namespace labyrinth::care {
namespace {

constexpr size_t records_per_batch = 1000;
constexpr Duration between_batches = std::chrono::milliseconds(20);

enum class ErasingStage { promised, own_records, scrubbing };
LABYRINTH_ENUM(ErasingStage, promised, own_records, scrubbing)

struct Erasing {
  static constexpr std::string_view kind = erasing_kind;

  AgentId id;
  ErasingStage stage = ErasingStage::promised;
  std::vector<std::string> names;
  std::vector<std::string> kinds;  ///< Left to do at this stage, the last first.
  std::string after;               ///< The last key done, of the last kind.
};
LABYRINTH_FIELDS(Erasing, id, stage, names, kinds, after)

struct Erased {
  static constexpr std::string_view kind = erased_kind;

  AgentId id;
  Time at{};
};
LABYRINTH_FIELDS(Erased, id, at)

struct GoOnErasing {
  static constexpr std::string_view verb = "timer.erase";
  AgentId account;
};
LABYRINTH_FIELDS(GoOnErasing, account)

/// The longest first, as one may hold another.
std::vector<std::string> names_of_works(Transaction& tx, const Account& account) {
  std::vector names{account.name};
  for (const auto* writing : workshop::writings_by(tx, account.id)) {
    for (const auto& version : writing->versions) add_once(names, version.name);
  }
  for (const auto* story : workshop::stories_by(tx, account.id)) add_once(names, story->title);
  std::ranges::stable_sort(names, std::greater{},
                           [](const std::string& name) { return name.size(); });
  return names;
}

/// The agent stays, as a blank in a room that no door leads to, since others' records name it.
void lay_to_rest(Transaction& tx, const AgentId& id) {
  VenueCard nowhere{{.id = CardId("@nowhere")}};
  nowhere.doors = 0;
  const Place& place = place_of_venue(tx, nowhere, id);
  const Cell position = footing(load_voxels(tx, place), place.arrival).value();
  tx.put(Agent{.id = id, .venue = nowhere.id, .place = place.id, .position = position});
  tx.put(Nature{.id = id});
  tx.put(Character{.id = id});
  tx.put(Chart{.id = id});
}

void blank_account(Transaction& tx, Erasing& erasing) {
  Account& account = tx.open<Account>(erasing.id);
  erasing.names = names_of_works(tx, account);
  keep_sanction(tx, account);
  end_other_sessions(tx, account.id, {});
  account = {.id = erasing.id, .name = std::string(forgotten_name), .forgotten = true};
  if (Agent& agent = tx.open<Agent>(erasing.id); std::exchange(agent.alive, false))
    tx.emit(Died{agent});

  Forgetting forgetting{account};
  for (const auto kind :
       {Account::kind, Agent::kind, Nature::kind, Character::kind, Chart::kind, Erasing::kind})
    forgetting.kept.emplace_back(kind);
  const auto kept = tx.emit(std::move(forgetting)).kept;
  lay_to_rest(tx, erasing.id);
  for (const auto& [kind, spec] : tx.rulebook().kinds()) {
    if (!contains(kept, kind)) erasing.kinds.push_back(kind);
  }
  erasing.stage = ErasingStage::own_records;
}

/// One firing's work. Each step reads one page of keys of the last kind.
class ErasingBatch {
 public:
  ErasingBatch(Transaction& tx, Erasing& erasing)
      : tx_(tx), erasing_(erasing), scrubs_(tx.emit(ListingScrubs{}).scrubs) {}

  /// Says whether all is done.
  bool run() {
    while (left_ > 0) {
      if (!erasing_.kinds.empty()) {
        if (!step()) continue;
        erasing_.kinds.pop_back();
        erasing_.after.clear();
      } else if (std::exchange(erasing_.stage, ErasingStage::scrubbing) ==
                 ErasingStage::own_records) {
        for (const auto& scrub : scrubs_) add_once(erasing_.kinds, std::string(scrub.type->kind));
      } else {
        return true;
      }
    }
    return false;
  }

 private:
  /// Says whether the kind is done.
  bool step() {
    const auto kind = tx_.rulebook().kinds().find(erasing_.kinds.back());
    if (kind == tx_.rulebook().kinds().end()) return true;
    const RecordType& type = *kind->second.type;
    return erasing_.stage == ErasingStage::own_records ? erase_own(type) : scrub(type);
  }

  bool erase_own(const RecordType& type) {
    constexpr size_t page = 16;
    const std::string prefix = erasing_.id.text + '/';
    tx_.erase(type, erasing_.id);
    const auto keys = tx_.keys_after(type, std::max(prefix, erasing_.after), page);
    for (const auto& key : keys) {
      if (!key.starts_with(prefix)) return true;
      tx_.erase(type, key);
      pass(key);
    }
    return keys.size() < page;
  }

  bool scrub(const RecordType& type) {
    const size_t page = left_;
    const Redaction redaction{erasing_.id, erasing_.names};
    const auto keys = tx_.keys_after(type, erasing_.after, page);
    for (const auto& key : keys) {
      for (const auto& each : scrubs_) {
        if (each.type == &type) each.apply(tx_, key, redaction);
      }
      pass(key);
    }
    return keys.size() < page;
  }

  void pass(const std::string& key) {
    erasing_.after = key;
    if (left_ > 0) --left_;
  }

  Transaction& tx_;
  Erasing& erasing_;
  std::vector<ListingScrubs::Scrub> scrubs_;
  size_t left_ = records_per_batch;
};

Reply go_on_erasing(Transaction& tx, const GoOnErasing& args) {
  const auto* stored = tx.find<Erasing>(args.account);
  if (!stored) return {};
  Erasing& erasing = tx.edit(*stored);
  // A batch reads the keys of earlier transactions, and blanking writes news for others.
  const bool begins = erasing.stage == ErasingStage::promised;
  if (begins) blank_account(tx, erasing);
  if (begins || !ErasingBatch(tx, erasing).run()) {
    schedule(tx, args.account, begins ? Duration(0) : between_batches, {}, args);
    return {};
  }
  tx.erase<Erasing>(args.account);
  tx.put(Erased{args.account, tx.now()});
  return {};
}

void turn_away_the_forgotten(Transaction& tx, Commanding& commanding) {
  const auto* account = tx.sender() ? tx.find<Account>(tx.sender()) : nullptr;
  if (!account || !account->forgotten) return;
  const bool is_timer = commanding.command.vouched == Permission::system;
  commanding.answer =
      is_timer ? Reply{} : refuse("forgotten", "This account has been erased. Begin anew.");
}

void scrub_tidings(Transaction& /*tx*/, Tidings& tidings, const Redaction& redaction) {
  for (auto& line : tidings.text) redaction.apply(line);
}

/// Anyone's reply may quote the account's words, and nothing says whose words a reply holds.
void scrub_reply(Transaction& /*tx*/, RememberedReply& remembered, const Redaction& /*redaction*/) {
  remembered.write({.text = {"That was done already."}, .actions = {{"Look around", "look"}}});
}

void scrub_last_turns(Transaction& /*tx*/, LastTurns& last, const Redaction& redaction) {
  for (auto& turn : last.turns) redaction.apply(turn);
}

void audit_erasing(Transaction& tx, const Erasing& erasing, Findings& findings) {
  if (!timer_of<GoOnErasing>(tx, erasing.id)) findings.emplace_back("will never be finished");
}

}  // namespace

bool begin_erasure(Transaction& tx, const AgentId& account) {
  const auto* stored = tx.find<Account>(account);
  if (!stored || stored->forgotten || tx.find<Erasing>(account)) return false;
  tx.put(Erasing{account});
  schedule(tx, account, Duration(0), {}, GoOnErasing{account});
  return true;
}

bool is_erased(Transaction& tx, const AgentId& account) {
  return tx.find<Erased>(account) != nullptr;
}

void add_erasure(Rulebook& rulebook) {
  rulebook.add_audit(audit_erasing);
  rulebook.add_record<Erased>();
  rulebook.add_verb({.permission = Permission::system}, go_on_erasing);
  rulebook.listen(turn_away_the_forgotten);
  add_scrub<Tidings, scrub_tidings>(rulebook);
  add_scrub<RememberedReply, scrub_reply>(rulebook);
  add_scrub<LastTurns, scrub_last_turns>(rulebook);
}

}  // namespace labyrinth::care
