#include "engine/transaction.hpp"

#include <algorithm>

#include "base/compare.hpp"
#include "base/lists.hpp"
#include "engine/cache.hpp"
#include "engine/own_records.hpp"
#include "engine/rulebook.hpp"

namespace labyrinth {

Transaction::Transaction(const Setting& setting, Cache& cache, Time now)
    : setting_(setting), cache_(cache), now_(now) {
  set_command(nullptr);
}

Transaction::~Transaction() {
  roll_back();
}

// The cards are found first, as rules may go on to use them.
Transaction::Glancing::Glancing(Transaction& tx) : cache_(tx.cache_) {
  tx.cards();
  outer_ = cache_.glance(true);
}

Transaction::Glancing::~Glancing() {
  cache_.glance(outer_);
}

void Transaction::set_command(const Command* command) {
  static const Command none;
  command_ = command ? command : &none;
}

const Catalogue& Transaction::find_cards() const {
  cards_ = &setting_.latest_cards();
  // Reading records changes only the cache.
  auto edition = const_cast<Transaction*>(this)->emit(Printing{setting_.latest}).edition;
  if (edition != setting_.latest) editions_.push_back(setting_.latest);
  setting_.latest = std::move(edition);
  cards_ = &setting_.latest_cards();
  return *cards_;
}

std::vector<std::string> Transaction::keys_after(const RecordType& type, std::string_view after,
                                                 size_t limit) {
  note_unrepeatable();
  return cache_.keys_after(type.kind, after, limit);
}

void Transaction::pay_tolls() {
  for (const auto& toll : std::exchange(tolls_, {})) toll(*this);
}

const void* Transaction::find_record(const RecordType& type, std::string_view key) {
  const auto [value, revision] = cache_.find(type, key);
  if (deriving_) revision ? rest_on(revision->proof()) : spoil_derivation();
  return value;
}

// Edits happen in place and the copy is what undoes them, so that no reference goes stale.
CachedRecord& Transaction::touch(const RecordType& type, std::string_view key) {
  CachedRecord& slot = cache_.load(type, key);
  note_unrepeatable();
  slot.editing = true;
  slot.revision.suspend();
  if (slot.touched) return slot;
  RecordType::Owned before{nullptr, nullptr};
  if (slot.present) {
    before = type.create();
    type.assign(before.get(), slot.value.get());
  }
  touched_.push_back({&slot, std::move(before)});
  slot.touched = true;
  return slot;
}

void* Transaction::open_record(const RecordType& type, std::string_view key) {
  CachedRecord& slot = touch(type, key);
  if (!slot.value) {
    slot.value = type.create();
  } else if (!slot.present) {
    type.assign(slot.value.get(), type.create().get());
  }
  slot.present = true;
  return slot.value.get();
}

void Transaction::erase_record(const RecordType& type, std::string_view key) {
  touch(type, key).present = false;
}

struct Transaction::Matches {
  std::span<const IndexCache::Hit> hits;
  std::vector<std::string> own;  ///< The text of those that this transaction added.
};

void Transaction::query_entries(const RecordType& type, std::string_view index,
                                std::string_view partition, const Range& range, Matches& matches) {
  if (range.limit > max_query_limit) throw std::logic_error("a query is over the limit");
  std::vector<std::string> stale_entries;
  const auto collect = [&](const void* record, std::vector<std::string>& entries) {
    for (auto& listed : type.listings(record)) {
      if (listed.index == index && listed.partition == partition && listed.entry >= range.from &&
          (range.until.empty() || listed.entry < range.until)) {
        entries.push_back(std::move(listed.entry));
      }
    }
  };
  for (const auto& [slot, before, changed] : touched_) {
    if (slot->type != &type) continue;
    if (before) collect(before.get(), stale_entries);
    if (slot->present) collect(slot->value.get(), matches.own);
  }

  const auto [hits, revision] =
      cache_.scan({index, partition}, range.from, range.until, range.limit + stale_entries.size());
  if (deriving_) {
    rest_on(revision.proof());
    add_once(deriving_->queried, &type);
  }
  for (const std::string_view entry : stale_entries) {
    const auto stale = std::ranges::lower_bound(hits, entry, {}, &IndexCache::Hit::entry);
    if (stale != hits.end() && stale->entry == entry) hits.erase(stale);
  }
  for (const std::string_view entry : matches.own)
    hits.insert(std::ranges::lower_bound(hits, entry, {}, &IndexCache::Hit::entry), {entry});
  matches.hits = std::span(hits).first(std::min(hits.size(), range.limit));
}

std::span<const void* const> Transaction::query_records(const RecordType& type,
                                                        std::string_view index,
                                                        std::string_view partition,
                                                        const Range& range) {
  Matches matches;
  query_entries(type, index, partition, range, matches);
  queried_.clear();
  queried_.reserve(matches.hits.size());
  for (const auto& [entry, sighting] : matches.hits) {
    IndexCache::Sighting seen = sighting ? *sighting : IndexCache::Sighting{};
    if (!cache_.can_reuse(seen.proof)) {
      const auto [value, revision] =
          cache_.find(type, entry.substr(entry.find(entry_separator) + 1));
      seen = {value, revision ? revision->proof() : Proof{}};
      if (sighting) *sighting = seen;
    }
    if (deriving_) rest_on(seen.proof);
    // On a shared store an entry can outlive its record, and the commit will then conflict.
    if (seen.record) queried_.push_back(seen.record);
  }
  return queried_;
}

size_t Transaction::count_entries(const RecordType& type, std::string_view index,
                                  std::string_view partition, size_t limit) {
  Matches matches;
  query_entries(type, index, partition, {.limit = limit}, matches);
  return matches.hits.size();
}

void Transaction::dispatch(const void* tag, void* event) {
  constexpr int deepest = 32;
  if (++event_depth_ > deepest) throw std::logic_error("events cause each other without end");
  setting_.rulebook.dispatch(tag, *this, event);
  --event_depth_;
}

Dice& Transaction::dice(std::string_view owner, Stream stream) {
  note_unrepeatable();
  for (auto& each : dice_) {
    if (each.owner == owner && each.stream == stream) return each.dice;
  }
  const auto number = static_cast<size_t>(stream);
  const auto* counts = find<DiceCounts>(owner);
  const uint64_t rolled = counts && number < counts->rolled.size() ? counts->rolled[number] : 0;
  const Digest key = keyed_hash(setting_.secret, fmt::format("dice/{}/{}", number, owner));
  dice_.push_back({std::string(owner), stream, Dice(key, rolled)});
  return dice_.back().dice;
}

void Transaction::save_dice() {
  for (const auto& [owner, stream, rolled_dice] : dice_) {
    auto& rolled = open<DiceCounts>(owner).rolled;
    const auto number = static_cast<size_t>(stream);
    rolled.resize(std::max(rolled.size(), number + 1));
    rolled[number] = rolled_dice.rolled();
  }
}

Dice Transaction::fixed_dice(std::string_view subject) const {
  return Dice(keyed_hash(setting_.secret, fmt::format("fixed/{}", subject)));
}

std::string Transaction::fresh_id(std::string_view owner) {
  // Fifteen digits are the most that a string holds without memory of its own.
  return fmt::format("{:015x}", dice(owner, Stream::ids).next() >> 4);
}

bool Transaction::holds(const Formula& condition, const AgentId& agent,
                        std::span<const GivenFact> given) {
  return weigh(condition, agent, given) != 0;
}

double Transaction::weigh(const Formula& weight, const AgentId& agent,
                          std::span<const GivenFact> given) {
  if (weight.empty()) return 1;
  const auto read = [&](std::string_view fact, std::string_view argument) {
    const auto known = std::ranges::find(given, fact, &GivenFact::name);
    return known != given.end() ? known->value
                                : setting_.rulebook.read_fact(*this, agent, fact, argument);
  };
  return weight.evaluate(read, 1);
}

void Transaction::notify(Notice notice) {
  note_unrepeatable();
  notices_.push_back(std::move(notice));
}

bool Transaction::is_answering(const AgentId& agent) const {
  return agent == sender() && command_->vouched != Permission::system;
}

void Transaction::tell(const AgentId& agent, Reply reply) {
  if (is_answering(agent)) {
    aftermath_.then(std::move(reply));
    return;
  }
  if (reply.text.empty()) return;
  auto& text = open<Tidings>(agent).text;
  text.insert(text.end(), reply.text.begin(), reply.text.end());
  keep_last(text, Tidings::most_kept);
  notify({.kind = NoticeKind::tidings,
          .text = "Something has happened.",
          .channel = channel_of(agent)});
}

bool Transaction::differs(const Touched& touched) {
  const auto& [slot, before, changed] = touched;
  if (slot->present != static_cast<bool>(before)) return true;
  return slot->present && !same(*slot->type->type, before.get(), slot->value.get());
}

bool Transaction::close_edits() {
  save_dice();
  for (Touched& touched : touched_) {
    if (!std::exchange(touched.slot->editing, false)) continue;
    const bool had_changed = std::exchange(touched.changed, differs(touched));
    had_changed || touched.changed ? touched.slot->revision.end() : touched.slot->revision.resume();
  }
  return !notices_.empty() || std::ranges::any_of(touched_, &Touched::changed);
}

void Transaction::roll_back() {
  for (const auto& [slot, before, changed] : touched_) {
    if (before) slot->type->assign(slot->value.get(), before.get());
    slot->present = static_cast<bool>(before);
    slot->touched = slot->editing = false;
    changed ? slot->revision.end() : slot->revision.resume();
  }
  touched_.clear();
  dice_.clear();
  notices_.clear();
  aftermath_ = {};
  cards_ = nullptr;
  event_depth_ = 0;
}

void Transaction::commit(News& news) {
  close_edits();
  for (const auto& [slot, before, changed] : touched_) {
    slot->touched = false;
    if (!changed) continue;
    cache_.wrote(*slot, before.get());
    if (before) slot->type->show_on(before.get(), news.stirred);
    if (slot->present) slot->type->show_on(slot->value.get(), news.stirred);
  }
  touched_.clear();
  std::ranges::move(notices_, std::back_inserter(news.notices));
  roll_back();
}

void Transaction::throw_missing(std::string_view kind, std::string_view key) {
  throw std::logic_error(fmt::format("there is no {} \"{}\"", kind, key));
}

}  // namespace labyrinth
