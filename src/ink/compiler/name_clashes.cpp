// Which names may not be shared between different kinds of thing.

#include <fmt/core.h>

#include "ink/compiler/builtins.hpp"
#include "ink/compiler/parser.hpp"
#include "ink/compiler/symbols.hpp"

namespace labyrinth::ink::syntax {

void Symbols::check_clashes() {
  using enum Claim::Rank;
  for (const Place& place : script_.places) {
    if (place.name.empty()) continue;
    const auto rank = place.level == Place::Level::knot     ? knot
                      : place.level == Place::Level::stitch ? stitch
                                                            : label;
    check({rank, place.name, place.where, &place});
    for (const Parameter& each : place.parameters) {
      check({parameter, each.name, place.where, &place});
    }
  }
  for (const ListDeclaration& each : script_.lists) {
    check({list, each.name, each.where});
    for (const auto& entry : each.entries) check({list_item, entry.name, entry.where});
  }
  for (const Variable& each : script_.globals) check({global, each.name, each.where});
  for (const Variable& each : script_.constants) check({global, each.name, each.where});
  for (const Variable& each : script_.temporaries) {
    check({temporary, each.name, each.where, each.flow});
  }
}

void Symbols::check(const Claim& claim) {
  using Rank = Claim::Rank;
  const Builtin* builtin = find_builtin(claim.name);
  if (is_reserved(claim.name) || (builtin != nullptr && builtin->operation != Kind::list_range)) {
    reporter_.error(claim.where,
                    fmt::format("{} is {} of Ink, so it cannot be a name", quote(claim.name),
                                builtin != nullptr ? "a function" : "a keyword"),
                    "Choose another name.");
    return;
  }
  if (claim.rank == Rank::knot) return;

  const Path name(&claim.name, 1);
  const auto knot = scopes_[0].flows.find(claim.name);
  const ListDeclaration* same_list = claim.rank == Rank::list ? nullptr : list(claim.name);
  const ListItem* same_item = claim.rank == Rank::list_item ? nullptr : list_item(name);
  if (knot != scopes_[0].flows.end() && knot->second->level == Place::Level::knot) {
    report_clash(claim, noun_for(*knot->second), knot->second->where);
  } else if (same_list != nullptr) {
    report_clash(claim, "list", same_list->where);
  } else if (same_item != nullptr) {
    report_clash(claim, "list item", same_item->entry->where);
  } else if (claim.rank > Rank::global) {
    check_local(claim);
  }
}

void Symbols::check_local(const Claim& claim) {
  const Slot* global = variable(claim.name, script_.places.front());
  if (global != nullptr && global->role == Slot::Role::global) {
    report_clash(claim, "variable", global->where);
  } else if (claim.rank == Claim::Rank::label) {
    // Sibling stitches may repeat a label, but no flow around it may hold or bear its name.
    for (const Place* flow = claim.owner->parent; flow != nullptr; flow = flow->parent) {
      const Scope& scope = scopes_[flow->id];
      const Place* other = flow->name == claim.name ? flow : nullptr;
      if (scope.flows.contains(claim.name)) other = scope.flows.at(claim.name);
      if (flow != claim.owner->parent && scope.labels.contains(claim.name)) {
        other = scope.labels.at(claim.name);
      }
      if (other != nullptr) report_clash(claim, noun_for(*other), other->where);
    }
  } else if (claim.rank != Claim::Rank::stitch) {
    const Place* other = place(Path(&claim.name, 1), *claim.owner);
    const bool own_stitch = claim.rank == Claim::Rank::parameter && other == claim.owner;
    if (other != nullptr && !own_stitch) report_clash(claim, noun_for(*other), other->where);
  }
}

void Symbols::report_clash(const Claim& claim, std::string_view other, Location where) {
  reporter_.error(claim.where,
                  fmt::format("{} is already the name of the {} on {}", quote(claim.name), other,
                              reporter_.describe(where, claim.where)),
                  "Rename one of them.");
}

}  // namespace labyrinth::ink::syntax
