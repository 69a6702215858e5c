// The story, its flows and globals, and simple statements.

#include "ink/compiler/generator.hpp"

#include <fmt/core.h>

#include <ranges>

namespace labyrinth::ink::syntax {

Generator::Generator(const Script& script, const Symbols& symbols, const CompileLimits& limits,
                     Reporter& reporter)
    : script_(script),
      symbols_(symbols),
      reporter_(reporter),
      nesting_(limits.nesting, reporter),
      constant_bytes_left_(limits.source_bytes),
      flow_(&script.places.front()) {
  size_t source_bytes = 0;
  for (const std::string& source : script.sources) source_bytes += source.size();
  constexpr size_t usual_bytes_per_node = 6;
  tree_.reserve(source_bytes / usual_bytes_per_node, source_bytes);
  tree_.files = reporter.file_names();

  // Every place has its container from the start, so that a divert can lead to a later one.
  containers_.push_back(Tree::root);
  for (const Place& place : script.places | std::views::drop(1)) {
    where_ = place.where;
    containers_.push_back(container(place.name));
  }
}

Tree Generator::story() && {
  const Place& story = script_.places.front();
  std::vector<Item> opening(story.body.begin(), story.body.end());
  opening.push_back({{}, Gather{1, nullptr}});
  opening.push_back({{}, Marker{Kind::done}});
  optional_weave(opening);
  where_ = {};
  emit(Kind::done);

  for (const Place* inner : symbols_.flows_in(story)) flow(*inner);
  globals();
  return std::move(tree_);
}

void Generator::flow(const Place& place) {
  const Scoped in_flow(flow_, &place);
  const Scoped in_container(into_, container_of(place));
  where_ = place.where;
  tree_.append_named(container_of(*place.parent), into_);
  check_function(place);
  for (const Parameter& parameter : place.parameters | std::views::reverse) {
    emit(Kind::assign_temporary, parameter.name);
  }

  const auto& stitches = symbols_.flows_in(place);
  if (!place.body.empty()) {
    flow_body(place.body);
  } else if (!stitches.empty() && stitches.front()->parameters.empty()) {
    jump(container_of(*stitches.front()));
  }
  for (const Place* stitch : stitches) flow(*stitch);
}

void Generator::check_function(const Place& place) {
  if (place.level != Place::Level::stitch) return;
  if (place.is_function) {
    error("a function cannot be a stitch", fmt::format("Write: == function {} ==", place.name));
  } else if (place.parent->is_function) {
    error(fmt::format("the function {} cannot have stitches", quote(place.parent->name)),
          fmt::format("To start a new knot, write: == {} ==", place.name));
  }
}

void Generator::globals() {
  where_ = {};
  // An unused constant is still checked. Nothing links this container.
  into_ = container();
  for (const Variable& constant : script_.constants) {
    const Scoped at_constant(where_, constant.where);
    push_constant(constant);
  }
  if (!symbols_.has_story_variables()) return;

  into_ = container("global decl");
  tree_.append_named(Tree::root, into_);
  emit(Kind::begin_eval);
  for (const ListDeclaration& list : script_.lists) {
    where_ = list.where;
    ListDefinition& definition = tree_.lists.emplace_back(std::string(list.name));
    ListLiteral selected;
    for (const auto& entry : list.entries) {
      definition.items.push_back({std::string(entry.name), entry.value});
      if (entry.selected) selected.items.push_back(fmt::format("{}.{}", list.name, entry.name));
    }
    if (selected.items.empty()) selected.origins.emplace_back(list.name);
    emit({.kind = Kind::list, .number = tree_.add_list(std::move(selected))});
    emit(Kind::assign_global, list.name);
  }
  for (const Variable& global : script_.globals) {
    where_ = global.where;
    flow_ = global.flow;
    const auto* name = global.value->as<Name>();
    if (name != nullptr && symbols_.constant(dotted(name->path)) == nullptr &&
        symbols_.list_item(name->path) == nullptr &&
        (symbols_.variable(name->path[0], *flow_) != nullptr || counted_place(*global.value))) {
      error("a VAR cannot start as another variable or a read count",
            fmt::format("Use a CONST, or assign it on a later line: ~ {} = ...", global.name));
    }
    value(*global.value);
    emit(Kind::assign_global, global.name);
  }
  where_ = {};
  emit(Kind::end_eval);
  emit(Kind::end);
}

void Generator::item(const Item& item) {
  where_ = item.where;
  std::visit(
      [this](const auto& node) {
        // The other kinds run nothing, or give a weave its shape.
        if constexpr (requires { this->generate(node); }) this->generate(node);
      },
      item.node);
}

void Generator::items(Content content) {
  const Scoped restore(where_, where_);
  for (const Item& each : content) item(each);
}

void Generator::generate(const Text& text) {
  emit(Kind::text, text.text);
}

void Generator::generate(const Marker& marker) {
  emit(marker.kind);
}

void Generator::generate(const Print& print) {
  if (const Place* place = counted_place(*print.value); place && place->is_function) {
    reporter_.warning(where_,
                      fmt::format("this prints how often {} was called", quote(place->name)),
                      fmt::format("To call it, write {}().", place->name));
  }
  emit(Kind::begin_eval);
  value(*print.value);
  emit(Kind::output);
  emit(Kind::end_eval);
}

void Generator::generate(const Assignment& assignment) {
  emit(Kind::begin_eval);
  value(*assignment.value);
  emit(Kind::end_eval);
  if (assignment.declares) {
    emit(Kind::assign_temporary, assignment.name);
  } else {
    assign(assignment.name);
  }
}

void Generator::generate(const Effect& effect) {
  emit(Kind::begin_eval);
  if (const auto* increment = effect.expression->as<Increment>()) {
    emit(Kind::read_variable, increment->name);
    if (increment->amount != nullptr) {
      operand(*increment->amount);
    } else {
      emit_integer(1);
    }
    emit(increment->operation);
    assign(increment->name);
  } else {
    value(*effect.expression);
    emit(Kind::pop);
  }
  emit(Kind::end_eval);
}

void Generator::generate(const Return& statement) {
  if (!flow_->is_function || flow_->level != Place::Level::knot) {
    error("\"~ return\" can only be used in a function",
          "Declare one with \"== function name ==\". A tunnel returns with \"->->\".");
  }
  emit(Kind::begin_eval);
  if (statement.value != nullptr) {
    value(*statement.value);
  } else {
    emit(Kind::nothing);
  }
  emit(Kind::end_eval);
  emit(Kind::return_function);
  ++exits_;
}

void Generator::assign(std::string_view name) {
  const Path path(&name, 1);
  if (const auto* slot = symbols_.variable(name, *flow_)) {
    const bool global = slot->flow->level == Place::Level::story;
    emit(global ? Kind::assign_global : Kind::assign_temporary, name, assign_flag::reassign);
  } else if (symbols_.constant(name) != nullptr) {
    error(fmt::format("the constant {} cannot change", quote(name)), "Declare it with VAR.");
  } else if (symbols_.list_item(path) != nullptr || symbols_.place(path, *flow_) != nullptr) {
    error(fmt::format("{} is not a variable, so it cannot be assigned to", quote(name)));
  } else if (!maybe_declared(path)) {
    error(fmt::format("there is no variable called {}", quote(name)),
          symbols_.hint_for_value(path, *flow_));
  }
}

/// Only places that the script asks about are counted, which keeps saved states small.
NodeId Generator::counted(const Place& place, uint8_t counts) {
  if (place.level == Place::Level::label) counts |= container_flag::start_only;
  tree_[container_of(place)].flags |= counts;
  return container_of(place);
}

bool Generator::maybe_declared(Path path) const {
  return reporter_.has_errors() && script_.unparsed_words.contains(path.back());
}

}  // namespace labyrinth::ink::syntax
