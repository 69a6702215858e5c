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
  return cache_.keys_after(type.kind, after, limit);
}

void Transaction::pay_tolls() {
  for (const auto& toll : std::exchange(tolls_, {})) toll(*this);
}

const void* Transaction::find_record(const RecordType& type, std::string_view key) {
  const CachedRecord& slot = cache_.load(type, key);
  return slot.present ? slot.value.get() : nullptr;
}

// Edits happen in place and the copy is what undoes them, so that no reference goes stale.
CachedRecord& Transaction::touch(const RecordType& type, std::string_view key) {
  CachedRecord& slot = cache_.load(type, key);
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

std::vector<std::string> Transaction::query_keys(const RecordType& type, std::string_view index,
                                                 std::string_view partition, const Range& range) {
  if (range.limit > max_query_limit) throw std::logic_error("a query is over the limit");
  std::vector<std::string> own_entries;
  std::vector<std::string> stale_entries;
  const auto collect = [&](const void* record, std::vector<std::string>& entries) {
    for (auto& listed : type.listings(record)) {
      if (listed.index == index && listed.partition == partition && listed.entry >= range.from &&
          (range.until.empty() || listed.entry < range.until)) {
        entries.push_back(std::move(listed.entry));
      }
    }
  };
  for (const auto& [slot, before] : touched_) {
    if (slot->type != &type) continue;
    if (before) collect(before.get(), stale_entries);
    if (slot->present) collect(slot->value.get(), own_entries);
  }

  auto entries = cache_.scan({std::string(index), std::string(partition), range.from, range.until},
                             range.limit + stale_entries.size());
  std::erase_if(entries, [&](const auto& entry) { return contains(stale_entries, entry); });
  for (auto& entry : own_entries) {
    entries.insert(std::ranges::lower_bound(entries, entry), std::move(entry));
  }
  entries.resize(std::min(entries.size(), range.limit));
  for (auto& entry : entries) entry.erase(0, entry.find(entry_separator) + 1);
  return entries;
}

void Transaction::dispatch(const void* tag, void* event) {
  constexpr int deepest = 32;
  if (++event_depth_ > deepest) throw std::logic_error("events cause each other without end");
  setting_.rulebook.dispatch(tag, *this, event);
  --event_depth_;
}

Dice& Transaction::dice(std::string_view owner, Stream stream) {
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
  return fmt::format("{:016x}", dice(owner, Stream::ids).next());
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
  const auto& [slot, before] = touched;
  if (slot->present != static_cast<bool>(before)) return true;
  return slot->present && !same(*slot->type->type, before.get(), slot->value.get());
}

bool Transaction::changed_anything() {
  save_dice();
  return !notices_.empty() || std::ranges::any_of(touched_, differs);
}

void Transaction::roll_back() {
  for (const auto& [slot, before] : touched_) {
    if (before) slot->type->assign(slot->value.get(), before.get());
    slot->present = static_cast<bool>(before);
    slot->touched = false;
  }
  touched_.clear();
  dice_.clear();
  notices_.clear();
  aftermath_ = {};
  cards_ = nullptr;
  event_depth_ = 0;
}

void Transaction::commit(News& news) {
  save_dice();
  for (const auto& touched : touched_) {
    const auto& [slot, before] = touched;
    slot->touched = false;
    if (!differs(touched)) continue;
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
