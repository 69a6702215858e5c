#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "engine/command.hpp"
#include "engine/reply.hpp"

namespace labyrinth {

class Transaction;

/// How much of an agent a verb takes, which decides when systems veto it.
enum class Effort {
  mind,    ///< Looking, talking, reading: always possible.
  body,    ///< Handling things.
  travel,  ///< Leaving the venue, or starting something else in it.
  escape,  ///< Going Home, which walks out of anything that does not lock.
};

/// How a system declares a verb. Its name and arguments are a struct's `verb` and fields.
struct VerbSpec {
  std::string help;
  Effort effort = Effort::mind;
  Permission permission = Permission::player;
  std::vector<std::string> aliases;
  std::vector<std::string> completes;  ///< For each argument in turn, what a client may suggest.
  bool verbatim = false;               ///< The last argument is free text, of any length.
  std::string group;  ///< One word under which clients list it; by default, its system's.
};

struct Verb : VerbSpec {
  std::string name;
  const Type* args = nullptr;
  std::shared_ptr<void> (*make_args)() = nullptr;
  std::function<Reply(Transaction&, const void* args)> handler;

  /// Such as `door NUMBER` or `help [VERB]`.
  std::string usage() const;
};

struct ArgumentSummary {
  std::string name;
  std::string type;  ///< As JSON Schema names it.
  bool required = true;
  std::optional<std::string> completes;
};
LABYRINTH_FIELDS(ArgumentSummary, name, type, required, completes)

/// A verb as clients are told of it.
struct VerbSummary {
  std::string name;
  std::string usage;
  std::string help;
  std::vector<ArgumentSummary> args;
};
LABYRINTH_FIELDS(VerbSummary, name, usage, help, args)

VerbSummary summarize(const Verb& verb);

/// A command that has been understood.
struct Invocation {
  const Verb* verb = nullptr;
  std::shared_ptr<void> args;
};

class VerbTable {
 public:
  void add(Verb verb);

  /// In order of declaration.
  const std::vector<Verb>& all() const { return verbs_; }

  /// By name or alias, in any case. The error suggests a near miss.
  Result<const Verb*> find(std::string_view name, Permission permission) const;

  Result<Invocation> parse(const Command& command) const;

 private:
  std::vector<Verb> verbs_;
  std::map<std::string, size_t> by_name_;
};

}  // namespace labyrinth
