// What an unknown name may have been meant as.

#include <fmt/core.h>

#include "base/text.hpp"
#include "ink/compiler/builtins.hpp"
#include "ink/compiler/symbols.hpp"

namespace labyrinth::ink::syntax {
namespace {

using Names = std::vector<std::string>;

template <class Table>
void add_names(Names& names, const Table& table, const std::string& prefix = {}) {
  for (const auto& entry : table) names.push_back(prefix + std::string(entry.first));
}

std::string full_path(const Place& place) {
  if (place.parent->parent == nullptr) return std::string(place.name);
  return fmt::format("{}.{}", full_path(*place.parent), place.name);
}

}  // namespace

std::string Symbols::suggest(std::string_view written, Names names,
                             std::string_view otherwise) const {
  constexpr size_t work_per_name = 64;
  std::ranges::sort(names);  // Tables have no order, and ties must not depend on it.
  Names affordable;
  for (std::string& name : names) {
    const auto [shorter, longer] = std::minmax({name.size(), written.size()});
    const bool similar = longer <= shorter + 3 + shorter / 4;
    const size_t work = work_per_name + (similar ? shorter * longer : 0);
    suggestion_work_left_ -= std::min(work, suggestion_work_left_);
    if (suggestion_work_left_ == 0) break;
    if (similar) affordable.push_back(std::move(name));
  }
  const auto match = nearest(written, affordable);
  return match ? fmt::format("Did you mean \"{}\"?", *match) : std::string(otherwise);
}

std::string Symbols::hint_for_place(Path path, const Place& from) const {
  Names names{"END", "DONE"};
  for (const Parameter& parameter : from.parameters) {
    if (parameter.is_target) names.emplace_back(parameter.name);
  }
  return hint_among_places(path, from, std::move(names),
                           "A knot starts with a line such as \"== name ==\".");
}

std::string Symbols::hint_for_value(Path path, const Place& from) const {
  if (suggestion_work_left_ == 0) return {};
  for (const Place& each : script_.places) {
    if (path.size() == 1 && scopes_[each.id].variables.contains(path[0])) {
      return fmt::format("That name exists only inside the {} {}. Pass it on, or make it a VAR.",
                         noun_for(each), quote(each.name));
    }
  }
  Names names{"true", "false"};
  add_names(names, scopes_[from.id].variables);
  add_names(names, scopes_[0].variables);
  add_names(names, constants_);
  add_names(names, items_);
  if (path.size() > 1) {
    for (const auto& [name, items] : items_by_list_) {
      add_names(names, items, std::string(name) + '.');
    }
  }
  return hint_among_places(path, from, std::move(names),
                           "Declare it with VAR or \"~ temp\". Text needs \"quotes\".");
}

std::string Symbols::hint_among_places(Path path, const Place& from, Names names,
                                       std::string_view otherwise) const {
  if (suggestion_work_left_ == 0) return {};
  for (const Place& each : script_.places) {
    if (each.name.empty()) continue;
    if (each.name == path.back()) return fmt::format("Did you mean \"{}\"?", full_path(each));
    if (path.size() > 1) {
      names.push_back(full_path(each));
      names.push_back(fmt::format("{}.{}", each.parent->name, each.name));
    } else if (place(Path(&each.name, 1), from) == &each) {
      names.emplace_back(each.name);
    }
  }
  return suggest(dotted(path), std::move(names),
                 path.size() > 1 ? "Check each part of the path." : otherwise);
}

std::string Symbols::hint_for_function(std::string_view name) const {
  if (suggestion_work_left_ == 0) return {};
  Names names;
  for (const Builtin& builtin : builtins) names.emplace_back(builtin.name);
  for (const Place* flow : scopes_[0].ordered_flows) {
    if (flow->is_function) names.emplace_back(flow->name);
  }
  add_names(names, externals_);
  add_names(names, host_functions_);
  add_names(names, lists_);
  return suggest(name, std::move(names), "Define it with \"== function\", or declare it EXTERNAL.");
}

}  // namespace labyrinth::ink::syntax
