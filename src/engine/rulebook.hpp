#pragma once

#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

#include "base/hash.hpp"
#include "cards/vocabulary.hpp"
#include "engine/record.hpp"
#include "engine/transaction.hpp"
#include "engine/verb.hpp"
#include "engine/view.hpp"

namespace labyrinth {

/// Before a verb runs. A listener may veto it, or answer in its place, by setting `answer`.
struct Commanding {
  const Command& command;
  const Verb& verb;
  Effort effort;  ///< The verb's, unless it is taken over.
  std::optional<Reply> answer;
};

/// After a player's verb, so that systems can add news and next steps. If the reply is a refusal,
/// nothing that a listener changes is kept.
struct Replying {
  const Command& command;
  Reply& reply;
};

/// Broken invariants, a sentence each.
using Findings = std::vector<std::string>;

/// Everything that the systems of a game declare. It is filled once and then only read.
class Rulebook {
 public:
  using Listener = std::function<void(Transaction&, void* event)>;
  using Audit = std::function<void(Transaction&, const void* record, Findings&)>;

  /// A later system's way with a verb, such as `step` in a climb.
  struct Takeover {
    bool (*applies)(Transaction&);
    decltype(Verb::handler) handler;
  };

  struct Kind {
    const RecordType* type = nullptr;
    std::vector<Audit> audits;
  };

  Rulebook();

  Vocabulary vocabulary;
  VerbTable verbs;

  /// Has a system declare itself. `group` is the word under which players find its verbs.
  void add_system(std::string group, void (*add)(Rulebook&)) {
    group_ = std::move(group);
    add(*this);
  }

  /// `Actor` is the record whose key is the sender's id.
  template <class Actor, class Args>
  void add_verb(VerbSpec spec, Reply (*handler)(Transaction&, Actor&, const Args&)) {
    add_handler<Args>(std::move(spec), [handler](Transaction& tx, const void* args) {
      const auto& actor = tx.get<std::remove_const_t<Actor>>(tx.sender());
      if constexpr (std::is_const_v<Actor>) {
        return handler(tx, actor, reflection::as<Args>(args));
      } else {
        return handler(tx, tx.edit(actor), reflection::as<Args>(args));
      }
    });
  }

  /// For a verb that is the same whoever sends it.
  template <class Args>
  void add_verb(VerbSpec spec, Reply (*handler)(Transaction&, const Args&)) {
    add_handler<Args>(std::move(spec), [handler](Transaction& tx, const void* args) {
      return handler(tx, reflection::as<Args>(args));
    });
  }

  /// While `applies`, `handler` answers a verb that was declared earlier, and judges for itself
  /// whether the sender is free to act. The takeover that was added last is asked first.
  template <class Args>
  void take_over(bool (*applies)(Transaction&), Reply (*handler)(Transaction&, const Args&)) {
    takeovers_[&type_of<Args>].push_back({applies, [handler](Transaction& tx, const void* args) {
                                            return handler(tx, reflection::as<Args>(args));
                                          }});
  }

  /// Listeners run inside the transaction, in the order in which they were added.
  template <class Event>
  void listen(void (*listener)(Transaction&, Event&)) {
    listeners_[&event_tag<std::remove_const_t<Event>>].emplace_back(
        [listener](Transaction& tx, void* event) { listener(tx, *static_cast<Event*>(event)); });
  }

  /// Every stored kind is declared, so that `world check` can read it.
  template <Record T>
  void add_record() {
    kinds_[std::string(T::kind)].type = &record_type<T>;
  }

  template <Record T>
  void add_audit(void (*audit)(Transaction&, const T&, Findings&)) {
    add_record<T>();
    kinds_[std::string(T::kind)].audits.emplace_back(
        [audit](Transaction& tx, const void* record, Findings& findings) {
          audit(tx, reflection::as<T>(record), findings);
        });
  }

  using Fact = double (*)(Transaction&, const AgentId&, std::string_view argument);

  /// Lets cards' formulas ask about an agent.
  void add_fact(FactSpec spec, Fact fact);

  const Takeover* takeover_of(Transaction& tx, const Verb& verb) const;
  void dispatch(const void* tag, Transaction& tx, void* event) const;
  double read_fact(Transaction& tx, const AgentId& agent, std::string_view fact,
                   std::string_view argument) const;
  const std::map<std::string, Kind>& kinds() const { return kinds_; }

 private:
  template <class Args>
  void add_handler(VerbSpec spec, decltype(Verb::handler) handler) {
    if (spec.group.empty()) spec.group = group_;
    verbs.add({std::move(spec), std::string(Args::verb), &type_of<Args>,
               []() -> std::shared_ptr<void> { return std::make_shared<Args>(); },
               std::move(handler)});
  }

  std::string group_ = "game";
  std::unordered_map<const void*, std::vector<Listener>> listeners_;
  std::map<const Type*, std::vector<Takeover>> takeovers_;
  std::map<std::string, Kind> kinds_;
  std::unordered_map<std::string, Fact, TextHash, std::equal_to<>> facts_;
};

}  // namespace labyrinth
