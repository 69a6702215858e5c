#include "engine/verb.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr size_t longest_name_argument = 200;
constexpr std::string_view blanks = " \t\r\n";

bool is_required(const FieldType& argument) {
  return argument.type->shape != Type::Shape::optional;
}

std::string_view take_word(std::string_view& line) {
  const size_t closing = line.starts_with('"') ? line.find('"', 1) : std::string_view::npos;
  const bool quoted = closing != std::string_view::npos;
  const auto word =
      quoted ? line.substr(1, closing - 1) : line.substr(0, line.find_first_of(blanks));
  line = trim(line.substr(quoted ? closing + 1 : word.size()));
  return word;
}

/// Each argument takes a word or a quoted phrase, and the last takes all that is left.
Result<Value> arguments_in(const Verb& verb, std::string_view rest) {
  Value args = Value::Object{};
  for (const auto& argument : verb.args->fields) {
    if (rest.empty()) break;
    auto after = rest;
    const auto word = take_word(after);
    const bool takes_all =
        &argument == &verb.args->fields.back() && (verb.verbatim || !after.empty());
    args.set(argument.name, takes_all ? rest : word);
    rest = takes_all ? std::string_view() : after;
  }
  if (!rest.empty()) return fail("bad_arguments", "\"{}\" needs nothing after it.", verb.name);
  return args;
}

Result<> check_texts(const Verb& verb, const Value& args) {
  const auto* members = args.as<Value::Object>();
  if (!members) return {};
  const size_t longest = verb.verbatim ? max_command_bytes : longest_name_argument;
  for (const auto& member : *members) {
    if (member.value.text().size() > longest) {
      return fail("too_long", "That is over the limit of {} bytes for \"{}\".", longest, verb.name);
    }
  }
  return {};
}

Result<Invocation> invoke(const Verb& verb, const Value& args) {
  if (auto fits = check_texts(verb, args); !fits) return std::unexpected(fits.error());
  Invocation invocation{&verb, verb.make_args()};
  const auto author = verb.permission == Permission::system ? Author::program : Author::person;
  const auto problems = from_value(*verb.args, invocation.args.get(), args, author);
  if (!problems.empty()) {
    std::string problem = capitalize(problems.front().message);
    if (!problem.ends_with('.') && !problem.ends_with('?')) problem += '.';
    return fail("bad_arguments", "{} Try: {}", problem, verb.usage());
  }
  for (const auto& argument : verb.args->fields) {
    const Value& given = args[argument.name];
    if (is_required(argument) && (given.is_null() || given == Value(""))) {
      return fail("bad_arguments", "The {} is missing. Try: {}", argument.name, verb.usage());
    }
  }
  return invocation;
}

}  // namespace

std::string Verb::usage() const {
  std::string text = name;
  for (const auto& argument : args->fields) {
    std::string word(argument.name);
    for (char& letter : word) letter = static_cast<char>(std::toupper(letter));
    text += is_required(argument) ? ' ' + word : " [" + word + ']';
  }
  return text;
}

VerbSummary summarize(const Verb& verb) {
  VerbSummary summary{verb.name, verb.usage(), verb.help};
  for (const auto& argument : verb.args->fields) {
    const auto shape = (is_required(argument) ? argument.type : argument.type->item)->shape;
    const size_t position = summary.args.size();
    summary.args.push_back({std::string(argument.name),
                            shape == Type::Shape::integer ? "integer" : "string",
                            is_required(argument)});
    if (position < verb.completes.size() && !verb.completes[position].empty()) {
      summary.args.back().completes = verb.completes[position];
    }
  }
  return summary;
}

void VerbTable::add(Verb verb) {
  auto names = verb.aliases;
  names.push_back(verb.name);
  for (const auto& name : names) {
    if (!by_name_.emplace(name, verbs_.size()).second) {
      throw std::logic_error("two verbs are named " + name);
    }
  }
  verbs_.push_back(std::move(verb));
}

Result<const Verb*> VerbTable::find(std::string_view name, Permission permission) const {
  if (const auto found = by_name_.find(fold(name)); found != by_name_.end()) {
    const Verb& verb = verbs_[found->second];
    if (verb.permission != Permission::system || permission == Permission::system) return &verb;
  }
  std::vector<std::string> names;
  for (const auto& verb : verbs_) {
    if (verb.permission <= permission) names.push_back(verb.name);
  }
  return fail("unknown_verb", "Nobody here knows how to \"{}\".{}", shorten(printable(name), 40),
              did_you_mean(name, names));
}

Result<Invocation> VerbTable::parse(const Command& command) const {
  if (command.line.size() > max_command_bytes) {
    return fail("too_long", "A command is at most {} bytes.", max_command_bytes);
  }
  if (!is_utf8(command.line)) return fail("bad_encoding", "That is not valid UTF-8.");
  auto rest = trim(command.line);
  auto name = command.verb.empty() ? take_word(rest) : trim(command.verb);
  // Chat players type a slash out of habit.
  if (name.starts_with('/')) name.remove_prefix(1);
  if (name.empty()) return fail("unknown_verb", "Type a command, such as \"look\" or \"help\".");

  const auto verb = find(name, command.vouched);
  if (!verb) return std::unexpected(verb.error());
  if (!command.verb.empty()) return invoke(**verb, command.args);
  const auto args = arguments_in(**verb, rest);
  if (!args) return std::unexpected(args.error());
  return invoke(**verb, *args);
}

}  // namespace labyrinth
