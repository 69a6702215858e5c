// Expressions, each of which leaves one value on the stack.

#include <fmt/core.h>

#include <unordered_set>

#include "ink/compiler/generator.hpp"

namespace labyrinth::ink::syntax {
namespace {

bool may_be_target(const Expr& expr) {
  return expr.as<Target>() != nullptr || expr.as<Name>() != nullptr;
}

}  // namespace

void Generator::value(const Expr& expr) {
  std::visit([this](const auto& node) { this->push(node); }, expr.node);
}

/// A value to calculate with or to test, which a divert target cannot be.
void Generator::operand(const Expr& expr) {
  if (const auto* target = expr.as<Target>()) {
    error("a divert target cannot be used like this",
          fmt::format("For how often it was visited, write {} with no arrow.",
                      quote(dotted(target->divert.path))));
  } else {
    value(expr);
  }
}

void Generator::push(const Number& number) {
  emit({.kind = number.kind, .number = number.bits});
}

void Generator::push(const String& string) {
  emit(Kind::begin_string);
  items(string.content);
  emit(Kind::end_string);
}

void Generator::push(const ListItems& list) {
  ListLiteral literal;
  std::unordered_set<const ListDeclaration::Entry*> seen;
  for (const Path path : list.items) {
    const auto* item = unambiguous_item(path);
    if (item != nullptr && seen.insert(item->entry).second) {
      literal.items.push_back(fmt::format("{}.{}", item->list->name, item->entry->name));
    } else if (item != nullptr) {
      reporter_.warning(where_, fmt::format("{} is in this list twice", quote(dotted(path))));
    } else if (!maybe_declared(path)) {
      const bool known = symbols_.variable(path[0], *flow_) || symbols_.constant(path[0]) ||
                         symbols_.place(path, *flow_) || path[0] == "true" || path[0] == "false";
      error(fmt::format("no LIST has an item called {}", quote(dotted(path))),
            known && (path.size() == 1 || symbols_.list(path[0]) == nullptr)
                ? "Names alone in round brackets make a list. Leave the brackets out."
                : symbols_.hint_for_value(path, *flow_));
    }
  }
  emit({.kind = Kind::list, .number = tree_.add_list(std::move(literal))});
}

void Generator::push(const Name& name) {
  const Path path = name.path;
  const bool simple = path.size() == 1;
  if (const Variable* constant = simple ? symbols_.constant(path[0]) : nullptr) {
    push_constant(*constant);
  } else if (unambiguous_item(path) != nullptr) {
    emit(Kind::read_variable, dotted(path));
  } else if (const Place* place = symbols_.place(path, *flow_)) {
    emit({.kind = Kind::read_count, .target = counted(*place, container_flag::visits)});
  } else if (simple && symbols_.variable(path[0], *flow_) != nullptr) {
    emit(Kind::read_variable, path[0]);
  } else if (simple && (symbols_.external(path[0]) || symbols_.host_function(path[0]))) {
    error(fmt::format("{} is a function", quote(path[0])), fmt::format("Call it: {}()", path[0]));
  } else if (!maybe_declared(path)) {
    error(fmt::format("there is no variable, list item or knot called {}", quote(dotted(path))),
          symbols_.hint_for_value(path, *flow_));
  }
}

void Generator::push(const Unary& unary) {
  operand(*unary.operand);
  emit(unary.operation);
}

void Generator::push(const Chain& chain) {
  auto links = chain.links;
  const Chain::Link& first = links.front();
  const auto* negated = chain.first->as<Unary>();
  if (first.operation == Kind::has && negated != nullptr &&
      negated->operation == Kind::logical_not) {
    error("\"not\" applies only to the list here, and not to the whole test",
          "Write \"not (a ? b)\" or \"a !? b\".");
  }

  const bool compares = first.operation == Kind::equal || first.operation == Kind::not_equal;
  if (compares && may_be_target(*chain.first) && may_be_target(*first.operand)) {
    value(*chain.first);
    value(*first.operand);
    emit(first.operation);
    links = links.subspan(1);
  } else {
    operand(*chain.first);
  }
  for (const Chain::Link& link : links) {
    operand(*link.operand);
    emit(link.operation);
  }
}

void Generator::push(const Increment& increment) {
  error(fmt::format("{} can only be changed on a \"~\" line of its own", quote(increment.name)));
}

/// Each use is a copy, so a long constant used often would multiply the story's size.
void Generator::push_constant(const Variable& constant) {
  const Scoped in_its_flow(flow_, constant.flow);
  const auto* string = constant.value->as<String>();
  if (string == nullptr) {
    value(*constant.value);
    return;
  }
  const Text& text = *string->content[0].as<Text>();
  if (text.text.size() > constant_bytes_left_) {
    reporter_.abort(where_, "the copies of constants make this script too large",
                    fmt::format("Make {} a VAR.", quote(constant.name)));
  }
  constant_bytes_left_ -= text.text.size();
  emit(Kind::begin_string);
  generate(text);
  emit(Kind::end_string);
}

const Symbols::ListItem* Generator::unambiguous_item(Path path) {
  const auto* item = symbols_.list_item(path);
  if (item != nullptr && item->also_in != nullptr) {
    error(fmt::format("{} is an item of more than one list", quote(path[0])),
          fmt::format("Write \"{1}.{0}\" or \"{2}.{0}\".", path[0], item->list->name,
                      item->also_in->name));
  }
  return item;
}

/// The place whose read count this is, if it is one.
const Place* Generator::counted_place(const Expr& expr) const {
  const auto* name = expr.as<Name>();
  if (name == nullptr || (name->path.size() == 1 && symbols_.constant(name->path[0]) != nullptr)) {
    return nullptr;
  }
  return symbols_.place(name->path, *flow_);
}

}  // namespace labyrinth::ink::syntax
