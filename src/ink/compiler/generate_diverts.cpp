// Diverts, tunnels, threads and function calls.

#include <fmt/core.h>

#include "ink/compiler/builtins.hpp"
#include "ink/compiler/generator.hpp"

namespace labyrinth::ink::syntax {
namespace {

/// What `-> END` and `-> DONE` stand for.
std::optional<Kind> ending_named(Path path) {
  if (path.size() == 1 && path[0] == "END") return Kind::end;
  if (path.size() == 1 && path[0] == "DONE") return Kind::done;
  return std::nullopt;
}

}  // namespace

void Generator::generate(const Divert& divert) {
  refuse_in_function("diverts");
  if (divert.style == Divert::Style::jump) ++exits_;
  if (const auto ending = ending_named(divert.path)) {
    emit(*ending);
    return;
  }
  const Destination destination = divert_destination(divert.path);
  if (!divert.arguments.empty()) emit(Kind::begin_eval);
  pass(divert.arguments, destination.place);
  if (!divert.arguments.empty()) emit(Kind::end_eval);
  if (divert.style == Divert::Style::thread) emit(Kind::thread);
  leave(divert.style == Divert::Style::tunnel ? Kind::tunnel : Kind::divert, destination);
}

void Generator::generate(const TunnelReturn& statement) {
  ++exits_;
  emit(Kind::begin_eval);
  if (statement.onwards == nullptr) {
    emit(Kind::nothing);
  } else if (ending_named(statement.onwards->path)) {
    error("a tunnel cannot return to END or DONE", "Use a single arrow, as in \"-> END\".");
  } else {
    refuse_in_function("diverts");
    const Destination destination = divert_destination(statement.onwards->path);
    pass(statement.onwards->arguments, destination.place);
    if (destination.place != nullptr) {
      emit({.kind = Kind::divert_value, .target = container_of(*destination.place)});
    } else {
      emit(Kind::read_variable, destination.variable);
    }
  }
  emit(Kind::end_eval);
  emit(Kind::return_tunnel);
}

void Generator::push(const Target& target, uint8_t counts) {
  const Path path = target.divert.path;
  if (ending_named(path)) {
    error("END and DONE cannot be stored or passed as divert targets",
          "Use a knot that holds only \"-> END\".");
    return;
  }
  if (symbols_.variable(path[0], *flow_) != nullptr) {
    error(fmt::format("{} is a variable, so it takes no arrow here", quote(path[0])),
          fmt::format("Write just \"{}\".", path[0]));
    return;
  }
  const Place* place = symbols_.place(path, *flow_);
  if (place == nullptr) {
    divert_destination(path);
    return;
  }
  if (!target.divert.arguments.empty()) {
    error("a divert target cannot be stored with arguments", "Pass them when you divert to it.");
  } else if (std::ranges::any_of(place->parameters, &Parameter::by_reference)) {
    error(fmt::format("{} has a \"ref\" parameter, so it cannot be stored as a divert target",
                      quote(place->name)));
  }
  emit({.kind = Kind::divert_value, .target = counted(*place, counts)});
}

void Generator::push(const Call& call) {
  if (call_builtin(call)) return;
  if (const auto* external = symbols_.external(call.name); external && !symbols_.list(call.name)) {
    call_external(call, external->arity);
    return;
  }
  if (symbols_.list(call.name) != nullptr) {
    if (call.arguments.empty()) {
      emit({.kind = Kind::list, .number = tree_.add_list({.origins = {std::string(call.name)}})});
    } else if (check_arity(call.name, 1, call.arguments.size())) {
      emit(Kind::text, call.name);
      value(*call.arguments[0]);
      emit(Kind::list_from_int);
    }
    return;
  }

  const Path path(&call.name, 1);
  const Destination destination = find_destination(path);
  if (destination.place != nullptr && !destination.place->is_function) {
    error(
        fmt::format("{} is a {}, so it cannot be called", quote(call.name),
                    noun_for(*destination.place)),
        fmt::format("Divert to it with \"-> {0}\", or declare \"== function {0} ==\".", call.name));
  } else if (destination.place != nullptr || !destination.variable.empty()) {
    pass(call.arguments, destination.place);
    leave(Kind::call, destination);
  } else if (const HostFunction* function = symbols_.host_function(call.name)) {
    call_external(call, static_cast<size_t>(function->arity));
  } else if (!maybe_declared(path)) {
    error(fmt::format("there is no function called {}", quote(call.name)),
          symbols_.hint_for_function(call.name));
  }
}

bool Generator::call_builtin(const Call& call) {
  const Builtin* builtin = find_builtin(call.name);
  if (builtin == nullptr) return false;
  if (!check_arity(call.name, builtin->arity, call.arguments.size())) return true;

  const Kind operation = builtin->operation;
  const bool takes_target = operation == Kind::turns_since || operation == Kind::count_of;
  const bool takes_integers = operation == Kind::random || operation == Kind::seed_random;
  for (const Expr* argument : call.arguments) {
    const auto* target = argument->as<Target>();
    const auto* number = argument->as<Number>();
    if (takes_target && !target && (!argument->as<Name>() || counted_place(*argument))) {
      error(fmt::format("{} takes a divert target", call.name),
            fmt::format("For instance: {}(-> knot)", call.name));
    } else if (takes_integers && number != nullptr && number->kind != Kind::integer) {
      error(fmt::format("{} takes whole numbers", call.name));
    } else if (operation == Kind::turns_since && target != nullptr) {
      push(*target, container_flag::turns);
    } else {
      value(*argument);
    }
  }
  emit(operation);
  return true;
}

void Generator::call_external(const Call& call, size_t arity) {
  if (!check_arity(call.name, arity, call.arguments.size())) return;
  const Place* fallback = symbols_.place(Path(&call.name, 1), script_.places.front());
  if (fallback != nullptr && !fallback->is_function) {
    error(fmt::format("the fallback for {} is not a function", quote(call.name)),
          fmt::format("Write: == function {} ==", call.name));
    return;
  }
  pass(call.arguments, fallback);
  emit({.kind = Kind::external,
        .number = static_cast<int32_t>(arity),
        .text = tree_.store(call.name)});
}

Generator::Destination Generator::find_destination(Path path) {
  const auto* slot = symbols_.variable(path[0], *flow_);
  if (slot == nullptr) return {.place = symbols_.place(path, *flow_)};
  if (slot->parameter != nullptr && !slot->parameter->is_target) {
    reporter_.error(slot->where,
                    fmt::format("the parameter {} is used as a divert target on {}", quote(path[0]),
                                reporter_.describe(where_, slot->where)),
                    fmt::format("Mark it as one: (-> {})", path[0]));
  }
  return {.variable = path[0]};
}

Generator::Destination Generator::divert_destination(Path path) {
  const Destination destination = find_destination(path);
  if (!destination.variable.empty()) return destination;
  const bool is_function =
      destination.place != nullptr
          ? destination.place->is_function
          : path.size() == 1 && (symbols_.external(path[0]) || symbols_.host_function(path[0]) ||
                                 find_builtin(path[0]));
  if (is_function) {
    error(fmt::format("{} is a function, so it cannot be diverted to", quote(dotted(path))),
          fmt::format("Call it: ~ {}()", path.back()));
    return {};
  }
  if (destination.place == nullptr && !maybe_declared(path)) {
    error(fmt::format("there is no knot, stitch or label called {}", quote(dotted(path))),
          symbols_.hint_for_place(path, *flow_));
  }
  return destination;
}

/// `callee` is null if it is not known until the story runs.
void Generator::pass(Arguments arguments, const Place* callee) {
  if (callee == nullptr) {
    for (const Expr* argument : arguments) value(*argument);
    return;
  }
  if (maybe_declared(Path(&callee->name, 1)) && callee->parameters.empty()) return;
  if (!check_arity(callee->name, callee->parameters.size(), arguments.size())) return;
  for (size_t index = 0; index < arguments.size(); ++index) {
    const Expr& argument = *arguments[index];
    const Parameter& parameter = callee->parameters[index];
    if (parameter.is_target && argument.as<Target>() == nullptr &&
        (argument.as<Name>() == nullptr || counted_place(argument) != nullptr)) {
      error(fmt::format("{} takes a divert target for {}", quote(callee->name),
                        quote(parameter.name)),
            "Put an arrow before the knot's name, as in (-> knot).");
    } else if (parameter.by_reference) {
      pass_reference(argument, parameter);
    } else {
      value(argument);
    }
  }
}

void Generator::pass_reference(const Expr& argument, const Parameter& parameter) {
  const auto* name = argument.as<Name>();
  if (name != nullptr && name->path.size() == 1 && symbols_.variable(name->path[0], *flow_)) {
    emit(Kind::variable_pointer, name->path[0]);
  } else if (name == nullptr || !maybe_declared(name->path)) {
    const bool unknown = name != nullptr && counted_place(argument) == nullptr &&
                         !symbols_.constant(name->path[0]) && !symbols_.list_item(name->path);
    error(fmt::format("\"ref {}\" needs the name of a variable", parameter.name),
          unknown ? symbols_.hint_for_value(name->path, *flow_)
                  : "Put the value in a \"~ temp\" first.");
  }
}

bool Generator::check_arity(std::string_view name, size_t wanted, size_t given) {
  if (wanted == given) return true;
  error(fmt::format("{} takes {} argument{}, but is given {}", quote(name), wanted,
                    wanted == 1 ? "" : "s", given));
  return false;
}

void Generator::leave(Kind kind, const Destination& destination) {
  if (destination.place != nullptr) {
    emit({.kind = kind, .target = container_of(*destination.place)});
  } else {
    emit(kind, destination.variable, divert_flag::variable);
  }
}

void Generator::refuse_in_function(std::string_view what) {
  if (!flow_->is_function) return;
  error(fmt::format("a function cannot hold {}", what),
        fmt::format("Use a tunnel instead: a plain knot, entered with \"-> {} ->\" and left with "
                    "\"->->\".",
                    flow_->name));
}

}  // namespace labyrinth::ink::syntax
