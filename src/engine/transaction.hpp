#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "base/dice.hpp"
#include "cards/catalogue.hpp"
#include "cards/formula.hpp"
#include "engine/command.hpp"
#include "engine/record.hpp"
#include "engine/reply.hpp"
#include "engine/revision.hpp"

namespace labyrinth {

class Cache;
class Rulebook;
struct CachedRecord;
struct Derivation;
struct Recipe;

/// Its address names an event's type.
template <class Event>
inline constexpr char event_tag = 0;

inline constexpr size_t max_query_limit = 10'000;

/// The first `limit` records whose order is at least `from` and, if `until` is given, before it.
struct Range {
  size_t limit = 0;
  std::string from;
  std::string until;
};

/// Rolls for rules, for looks and for ids never disturb each other.
enum class Stream { rules, cosmetic, ids };

/// A fact about the thing being judged, which takes the place of the same fact about the agent.
struct GivenFact {
  std::string_view name;
  double value = 0;
};

/// A world's cards at one moment. Whoever makes one may keep more in it, to make the next faster.
struct Edition {
  std::shared_ptr<const Catalogue> cards;

  virtual ~Edition() = default;
};

/// Which decks are switched on or off, by name, beyond what the host chose at the start.
using DeckSwitches = std::map<std::string, bool>;

/// What every transaction of a world shares.
struct Setting {
  const Rulebook& rulebook;
  std::shared_ptr<const Catalogue> catalogue;  ///< Of the decks, as the world was opened.
  Digest secret;

  /// Reads the decks again. Empty if they are not from files.
  std::function<Result<std::shared_ptr<const Catalogue>>(const DeckSwitches&)> load_decks;

  /// Where a browser finds the world, with no final slash. Empty unless it is served.
  std::string address;

  mutable std::shared_ptr<const Edition> latest;  ///< As the last transaction saw it, if any did.

  const Catalogue& latest_cards() const { return latest ? *latest->cards : *catalogue; }
};

/// A transaction is about to read cards. Whoever stores some replaces `edition` if it is stale.
struct Printing {
  std::shared_ptr<const Edition> edition;
};

/// The whole world as one command sees it: records, cards, dice and the time. A reference to a
/// record stays valid, and shows every later edit, until the transaction ends.
class Transaction {
 public:
  Transaction(const Setting& setting, Cache& cache, Time now);
  Transaction(const Transaction&) = delete;
  ~Transaction();

  Time now() const {
    note_unrepeatable();
    return now_;
  }

  const Setting& setting() const { return setting_; }

  /// They last until the transaction ends, and no longer.
  const Catalogue& cards() const { return cards_ ? *cards_ : find_cards(); }

  /// After a change to the stored cards or the decks, so that `cards` shows it.
  void refresh_cards() { cards_ = nullptr; }

  const Rulebook& rulebook() const { return setting_.rulebook; }

  template <class Rules>
  const Rules& rules() const {
    return cards().template rules<Rules>();
  }

  /// The command being run; an empty one outside any.
  const Command& command() const {
    note_unrepeatable();
    return *command_;
  }
  const AgentId& sender() const { return command().agent; }

  template <Record T>
  const T* find(std::string_view key) {
    return static_cast<const T*>(find_record(record_type<T>, key));
  }

  /// For a record that the rules guarantee.
  template <Record T>
  const T& get(std::string_view key) {
    const T* record = find<T>(key);
    if (!record) throw_missing(T::kind, key);
    return *record;
  }

  /// A record that is edited but ends up the same is not written.
  template <Record T>
  T& edit(const T& record) {
    return open<T>(record.id);
  }

  /// The record with this key, to edit; a new one if there is none.
  template <Record T>
  T& open(std::string_view key) {
    T& record = *static_cast<T*>(open_record(record_type<T>, key));
    if (std::string_view(record.id).empty()) record.id = decltype(record.id)(key);
    return record;
  }

  template <Record T>
  T& put(T record) {
    T& stored = open<T>(record.id);
    return stored = std::move(record);
  }

  template <Record T>
  void erase(std::string_view key) {
    erase_record(record_type<T>, key);
  }

  void erase(const RecordType& type, std::string_view key) { erase_record(type, key); }

  /// For world-wide work in batches: in order, and from earlier transactions. Some may be of
  /// records that have just been erased.
  std::vector<std::string> keys_after(const RecordType& type, std::string_view after, size_t limit);

  /// Sees this transaction's own writes, and counts as a read.
  template <Record T>
  std::vector<const T*> query(const Index<T>& index, std::string_view partition,
                              const Range& range) {
    const auto found = query_records(record_type<T>, index.name, partition, range);
    std::vector<const T*> records(found.size());
    for (size_t at = 0; at < found.size(); ++at) records[at] = static_cast<const T*>(found[at]);
    return records;
  }

  /// How many records are listed, counting no further than `limit`.
  template <Record T>
  size_t count(const Index<T>& index, std::string_view partition, size_t limit) {
    return count_entries(record_type<T>, index.name, partition, limit);
  }

  /// Gives what `look` does, for what is shown and decides nothing. On a shared store its reads are
  /// only as fresh as a view's, and in return cause no conflict. Its edits are checked as ever.
  auto glance(auto look) {
    const Glancing glancing(*this);
    return look();
  }

  /// Runs the listeners now, and gives the event back as they left it.
  template <class Event>
  Event emit(Event event) {
    dispatch(&event_tag<Event>, &event);
    return event;
  }

  /// The dice of an agent or a climb.
  Dice& dice(std::string_view owner, Stream stream = Stream::rules);

  /// Rolls that are always the same for `subject` in this world, and that no player can compute.
  Dice fixed_dice(std::string_view subject) const;

  std::string fresh_id(std::string_view owner);

  bool holds(const Formula& condition, const AgentId& agent, std::span<const GivenFact> given = {});

  /// The empty formula weighs 1.
  double weigh(const Formula& weight, const AgentId& agent, std::span<const GivenFact> given = {});

  /// Tells onlookers, once the command is durable.
  void notify(Notice notice);

  /// Whether `agent` sent this command themselves, and so will get its reply.
  bool is_answering(const AgentId& agent) const;

  /// Follows the verb's own reply if that goes to `agent`, and otherwise heads their next.
  void tell(const AgentId& agent, Reply reply);

  /// Takes back all that the sender has been told so far.
  Reply take_aftermath() { return std::exchange(aftermath_, {}); }

  /// Runs last, and is kept even if the command is refused: for the cost of finding its fault.
  void charge(std::function<void(Transaction&)> toll) { tolls_.push_back(std::move(toll)); }

  // The rest is for the engine.
  void pay_tolls();
  void set_command(const Command* command);

  /// Only where nobody holds a record that they may edit further. Gives whether anything changed.
  bool close_edits();
  void roll_back();
  void commit(News& news);

  // For `derive`.
  std::string& blank_arguments();
  const void* follow(const Recipe& recipe);

 private:
  class Glancing {
   public:
    explicit Glancing(Transaction& tx);
    Glancing(const Glancing&) = delete;
    ~Glancing();

   private:
    Cache& cache_;
    bool outer_ = false;
  };

  struct Touched {
    CachedRecord* slot;
    RecordType::Owned before;  ///< Null if the record did not exist.
    bool changed = false;      ///< When edits were last closed.
  };

  struct OpenDice {
    std::string owner;
    Stream stream;
    Dice dice;
  };

  const Catalogue& find_cards() const;
  const void* find_record(const RecordType& type, std::string_view key);
  void* open_record(const RecordType& type, std::string_view key);
  void erase_record(const RecordType& type, std::string_view key);
  CachedRecord& touch(const RecordType& type, std::string_view key);
  struct Matches;
  void query_entries(const RecordType& type, std::string_view index, std::string_view partition,
                     const Range& range, Matches& matches);
  /// They last until the next query.
  std::span<const void* const> query_records(const RecordType& type, std::string_view index,
                                             std::string_view partition, const Range& range);
  size_t count_entries(const RecordType& type, std::string_view index, std::string_view partition,
                       size_t limit);
  void dispatch(const void* tag, void* event);
  void save_dice();

  std::shared_ptr<const Derivation> work_out(const Recipe& recipe);
  bool is_current(const Derivation& derivation) const;
  void rest_on(Proof proof);
  void spoil_derivation() const;
  void note_unrepeatable() const {
    if (deriving_) spoil_derivation();
  }

  static bool differs(const Touched& touched);
  [[noreturn]] static void throw_missing(std::string_view kind, std::string_view key);

  const Setting& setting_;
  Cache& cache_;
  Time now_;
  const Command* command_ = nullptr;
  std::vector<Touched> touched_;
  std::list<OpenDice> dice_;
  std::vector<Notice> notices_;
  Reply aftermath_;
  std::vector<std::function<void(Transaction&)>> tolls_;
  mutable const Catalogue* cards_ = nullptr;
  mutable std::vector<std::shared_ptr<const Edition>> editions_;
  int event_depth_ = 0;
  Derivation* deriving_ = nullptr;  ///< The innermost that is being worked out.
  std::vector<std::shared_ptr<const Derivation>> derivations_;  ///< Whose values are in use.
  std::string arguments_;
  std::vector<const void*> queried_;
};

}  // namespace labyrinth
