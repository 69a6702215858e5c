#include "ink/compiler/symbols.hpp"

#include <fmt/core.h>

namespace labyrinth::ink::syntax {
namespace {

template <class T>
const T* entry_in(const std::unordered_map<std::string_view, T>& table, std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? nullptr : &found->second;
}

template <class T>
const T* pointer_in(const std::unordered_map<std::string_view, const T*>& table,
                    std::string_view name) {
  const auto found = table.find(name);
  return found == table.end() ? nullptr : found->second;
}

/// Both are literals, as the parser has checked.
bool same_constant(const Expr& a, const Expr& b) {
  if (a.node.index() != b.node.index()) return false;
  if (const auto* number = a.as<Number>()) return *number == *b.as<Number>();
  if (const auto* target = a.as<Target>()) {
    return std::ranges::equal(target->divert.path, b.as<Target>()->divert.path);
  }
  return a.as<String>()->content[0].as<Text>()->text == b.as<String>()->content[0].as<Text>()->text;
}

}  // namespace

std::string dotted(Path path) {
  std::string text(path[0]);
  for (const std::string_view name : path.subspan(1)) text.append(".").append(name);
  return text;
}

std::string_view noun_for(const Place& place) {
  if (place.is_function) return "function";
  if (place.level == Place::Level::label) return "label";
  return place.level == Place::Level::knot ? "knot" : "stitch";
}

Symbols::Symbols(const Script& script, const CompileOptions& options, Reporter& reporter)
    : script_(script), reporter_(reporter), scopes_(script.places.size()) {
  const Place& story = script.places.front();
  for (const Place& place : script.places) {
    if (place.parent != nullptr) declare_place(place);
  }
  for (const Variable& global : script.globals) {
    declare_variable(global.name, story, {Slot::Role::global, global.where, &story});
  }
  for (const ListDeclaration& list : script.lists) declare_list(list);
  for (const Variable& temporary : script.temporaries) {
    declare_variable(temporary.name, *temporary.flow,
                     {Slot::Role::temporary, temporary.where, temporary.flow});
  }
  for (const Variable& constant : script.constants) declare_constant(constant);
  for (const ExternalDeclaration& external : script.externals) {
    const auto [first, added] = externals_.emplace(external.name, &external);
    if (!added) report_duplicate(external.name, first->second->where, external.where);
  }
  for (const HostFunction& function : options.host_functions) {
    host_functions_.emplace(function.name, &function);
  }
  check_clashes();
  warn_of_printed_assignments();
}

void Symbols::warn_of_printed_assignments() {
  for (const Variable& line : script_.printed_assignments) {
    if (variable(line.name, *line.flow) == nullptr) continue;
    reporter_.warning(line.where, "this line is printed as text",
                      fmt::format("To change {}, start the line with \"~\".", quote(line.name)));
  }
}

void Symbols::declare_place(const Place& place) {
  const bool is_label = place.level == Place::Level::label;
  Scope& scope = scopes_[place.parent->id];
  if (!is_label) scope.ordered_flows.push_back(&place);
  if (place.name.empty()) return;  // Its header did not parse.

  const auto [first, added] = (is_label ? scope.labels : scope.flows).emplace(place.name, &place);
  if (!added) report_duplicate(place.name, first->second->where, place.where);
  if (is_label && place.parent->level == Place::Level::stitch) {
    const Place& knot = *place.parent->parent;
    if (knot.level == Place::Level::knot)
      scopes_[knot.id].stitch_labels.emplace(place.name, &place);
  }
  for (const Parameter& parameter : place.parameters) {
    declare_variable(parameter.name, place,
                     {Slot::Role::parameter, place.where, &place, &parameter});
  }
}

void Symbols::declare_variable(std::string_view name, const Place& scope, const Slot& slot) {
  const auto [first, added] = scopes_[scope.id].variables.emplace(name, slot);
  if (!added) report_duplicate(name, first->second.where, slot.where);
}

void Symbols::declare_list(const ListDeclaration& list) {
  const Place& story = script_.places.front();
  declare_variable(list.name, story, {Slot::Role::list, list.where, &story});
  if (!lists_.emplace(list.name, &list).second) return;
  auto& own_items = items_by_list_[list.name];
  for (const auto& entry : list.entries) {
    const ListItem item{&list, &entry};
    if (const auto [first, added] = own_items.emplace(entry.name, item); !added) {
      report_duplicate(entry.name, first->second.entry->where, entry.where);
    } else if (const auto [other, alone] = items_.emplace(entry.name, item); !alone) {
      other->second.also_in = &list;
    }
  }
}

void Symbols::declare_constant(const Variable& constant) {
  const auto [first, added] = constants_.emplace(constant.name, &constant);
  if (added || same_constant(*first->second->value, *constant.value)) return;
  reporter_.error(constant.where,
                  fmt::format("the constant {} has a different value on {}", quote(constant.name),
                              reporter_.describe(first->second->where, constant.where)),
                  "For a value that changes, use VAR.");
}

void Symbols::report_duplicate(std::string_view name, Location one, Location other) {
  if (one.file == other.file && one.line > other.line) std::swap(one, other);
  reporter_.error(
      other,
      fmt::format("{} is already declared on {}", quote(name), reporter_.describe(one, other)),
      "Rename one of them, or remove it.");
}

const Place* Symbols::inside(const Place& flow, std::string_view name) const {
  const Scope& scope = scopes_[flow.id];
  if (const Place* label = pointer_in(scope.labels, name)) return label;
  if (const Place* inner = pointer_in(scope.flows, name)) return inner;
  return pointer_in(scope.stitch_labels, name);
}

const Place* Symbols::place(Path path, const Place& from) const {
  const Place* found = nullptr;
  for (const Place* flow = &from; flow != nullptr && found == nullptr; flow = flow->parent) {
    found = flow->name == path[0] ? flow : inside(*flow, path[0]);
  }
  for (const std::string_view name : path.subspan(1)) {
    if (found == nullptr) break;
    found = inside(*found, name);
  }
  return found;
}

const Symbols::Slot* Symbols::variable(std::string_view name, const Place& from) const {
  const Slot* local = entry_in(scopes_[from.id].variables, name);
  return local != nullptr ? local : entry_in(scopes_[0].variables, name);
}

const Variable* Symbols::constant(std::string_view name) const {
  return pointer_in(constants_, name);
}

const ListDeclaration* Symbols::list(std::string_view name) const {
  return pointer_in(lists_, name);
}

const Symbols::ListItem* Symbols::list_item(Path path) const {
  if (path.size() == 1) return entry_in(items_, path[0]);
  const auto* items = path.size() == 2 ? entry_in(items_by_list_, path[0]) : nullptr;
  return items == nullptr ? nullptr : entry_in(*items, path[1]);
}

const ExternalDeclaration* Symbols::external(std::string_view name) const {
  return pointer_in(externals_, name);
}

const HostFunction* Symbols::host_function(std::string_view name) const {
  return pointer_in(host_functions_, name);
}

}  // namespace labyrinth::ink::syntax
