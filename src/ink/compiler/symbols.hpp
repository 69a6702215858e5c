#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ink/compiler/compile.hpp"
#include "ink/compiler/reporter.hpp"
#include "ink/compiler/syntax.hpp"

namespace labyrinth::ink::syntax {

/// What every name in a script refers to. Each lookup takes constant time, and gives null if
/// there is nothing of that name.
class Symbols {
 public:
  struct Slot {
    enum class Role : uint8_t { global, list, temporary, parameter };
    Role role;
    Location where;
    const Place* flow;
    const Parameter* parameter = nullptr;
  };

  struct ListItem {
    const ListDeclaration* list;
    const ListDeclaration::Entry* entry;
    const ListDeclaration* also_in = nullptr;  ///< If set, the bare name is ambiguous.
  };

  /// Reports names that are declared twice or that clash.
  Symbols(const Script& script, const CompileOptions& options, Reporter& reporter);

  const Place* place(Path path, const Place& from) const;
  const Slot* variable(std::string_view name, const Place& from) const;
  const Variable* constant(std::string_view name) const;
  const ListDeclaration* list(std::string_view name) const;
  const ListItem* list_item(Path path) const;
  const ExternalDeclaration* external(std::string_view name) const;
  const HostFunction* host_function(std::string_view name) const;

  /// The knots or stitches directly inside a flow, in order of writing.
  const std::vector<const Place*>& flows_in(const Place& flow) const {
    return scopes_[flow.id].ordered_flows;
  }
  bool has_story_variables() const { return !scopes_[0].variables.empty(); }

  /// Each suggests what an unknown name may have meant.
  std::string hint_for_place(Path path, const Place& from) const;
  std::string hint_for_value(Path path, const Place& from) const;
  std::string hint_for_function(std::string_view name) const;

 private:
  template <class T>
  using ByName = std::unordered_map<std::string_view, T>;

  struct Scope {
    std::vector<const Place*> ordered_flows;
    ByName<const Place*> flows;
    ByName<const Place*> labels;
    ByName<const Place*> stitch_labels;  ///< Of a knot: the first of each name in its stitches.
    ByName<Slot> variables;              ///< The story's are visible everywhere.
  };

  // symbols.cpp
  void declare_place(const Place& place);
  void declare_variable(std::string_view name, const Place& scope, const Slot& slot);
  void declare_list(const ListDeclaration& list);
  void declare_constant(const Variable& constant);
  void warn_of_printed_assignments();
  void report_duplicate(std::string_view name, Location one, Location other);
  const Place* inside(const Place& flow, std::string_view name) const;

  // suggestions.cpp
  std::string suggest(std::string_view written, std::vector<std::string> names,
                      std::string_view otherwise) const;
  std::string hint_among_places(Path path, const Place& from, std::vector<std::string> names,
                                std::string_view otherwise) const;

  // name_clashes.cpp
  /// A name, and the rules of increasing strictness that it must meet.
  struct Claim {
    enum class Rank : uint8_t {
      knot,
      list,
      list_item,
      global,
      stitch,
      label,
      parameter,
      temporary
    };
    Rank rank;
    std::string_view name;
    Location where;
    const Place* owner = nullptr;  ///< The place that is named, or the flow of a local variable.
  };
  void check_clashes();
  void check(const Claim& claim);
  void check_local(const Claim& claim);
  void report_clash(const Claim& claim, std::string_view other, Location where);

  const Script& script_;
  Reporter& reporter_;
  std::vector<Scope> scopes_;  ///< By Place::id.
  ByName<const Variable*> constants_;
  ByName<const ListDeclaration*> lists_;
  ByName<ByName<ListItem>> items_by_list_;
  ByName<ListItem> items_;
  ByName<const ExternalDeclaration*> externals_;
  ByName<const HostFunction*> host_functions_;
  /// In pairs of letters compared, so that a script full of slips costs a server little.
  mutable size_t suggestion_work_left_ = 4'000'000;
};

/// `a.b.c`
std::string dotted(Path path);

/// "knot", "function", "stitch" or "label".
std::string_view noun_for(const Place& place);

}  // namespace labyrinth::ink::syntax
