#include "discord/slash_commands.hpp"

#include <algorithm>
#include <set>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "discord/host_command.hpp"
#include "discord/markdown.hpp"

namespace labyrinth::discord {
namespace {

constexpr std::string_view top_level_verbs[] = {
    "explore", "venue", "browse", "echo", "ghost", "me",    "props", "map",  "world", "ink",
    "pen",     "look",  "say",    "home", "fight", "climb", "dream", "help", "link"};
constexpr std::string_view user_verbs[] = {"inspect", "duel", "murder", "up", "down"};
constexpr std::string_view documents[] = {"script", "card", "cards", "source", "image"};
constexpr std::string_view moderators_group = "mod";

constexpr size_t most_commands = 100;
constexpr size_t most_options = 25;
constexpr size_t longest_description = 100;
constexpr size_t longest_command = 8000;

using Verbs = std::vector<const Verb*>;

bool is_slash_name(std::string_view name) {
  return !name.empty() && name.size() <= 32 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos;
}

/// Any other verb is still there under `/do`.
bool fits_discord(const Verb& verb) {
  const auto& fields = verb.args->fields;
  return verb.permission != Permission::system && is_slash_name(verb.name) &&
         fields.size() < most_options &&
         std::ranges::all_of(fields, is_slash_name, &FieldType::name);
}

Value option_for(const Verb& verb, const FieldType& field, const ArgumentSummary& argument) {
  const Type& type = argument.required ? *field.type : *field.type->item;
  const bool is_document = &field == document_of(verb);
  const int kind = type.shape == Type::Shape::integer ? option_type::integer
                   : type.shape == Type::Shape::flag  ? option_type::flag
                                                      : option_type::text;
  const std::string description =
      is_document ? fmt::format("The {}. Leave it out for a larger box.", field.name)
                  : fmt::format("The {}, as in: {}", field.name, verb.usage());
  Value option = command_option(kind, field.name, description, argument.required && !is_document);
  if (!type.choices.empty() && type.choices.size() <= most_options) {
    Array choices;
    for (const EnumValue& choice : type.choices) {
      choices.emplace_back(Object{{"name", choice.name}, {"value", choice.name}});
    }
    option.set("choices", std::move(choices));
  } else if (kind != option_type::flag && (!verb.verbatim || &field != &verb.args->fields.back())) {
    option.set("autocomplete", true);
  }
  return option;
}

Value command_for(const Verb& verb) {
  const VerbSummary summary = summarize(verb);
  Array options;
  for (size_t at = 0; at < summary.args.size(); ++at) {
    options.push_back(option_for(verb, verb.args->fields[at], summary.args[at]));
  }
  if (const FieldType* document = document_of(verb)) {
    options.push_back(command_option(option_type::attachment, file_option,
                                     fmt::format("The {} as a file.", document->name), false));
  }
  std::ranges::stable_partition(options,
                                [](const Value& each) { return is_true(each["required"]); });
  return Object{{"type", option_type::subcommand},
                {"name", verb.name},
                {"description", label_of(verb.help, longest_description)},
                {"options", std::move(options)}};
}

/// What counts towards the size of a whole command.
size_t weight_of(const Value& part) {
  size_t weight = length_of(part["name"].text()) + length_of(part["description"].text()) +
                  length_of(part["value"].text());
  for (const auto* list : {"options", "choices"}) {
    for (const Value& item : items_of(part[list])) weight += weight_of(item);
  }
  return weight;
}

/// As many commands as the group needs, such as `/prop` and `/prop-2`.
void add_group(Array& commands, const std::string& group, std::span<const Verb* const> verbs,
               std::set<std::string>& taken) {
  constexpr size_t room_for_heading = 200;
  for (int number = 1; !verbs.empty(); ++number) {
    const std::string name = number == 1 ? group : fmt::format("{}-{}", group, number);
    if (!taken.insert(name).second) continue;
    Array subcommands;
    std::vector<std::string> names;
    for (size_t weight = room_for_heading; !verbs.empty() && names.size() < most_options;) {
      Value subcommand = command_for(*verbs.front());
      weight += weight_of(subcommand);
      if (weight > longest_command && !names.empty()) break;
      subcommands.push_back(std::move(subcommand));
      names.push_back(verbs.front()->name);
      verbs = verbs.subspan(1);
    }
    Value command = Object{{"type", 1},
                           {"name", name},
                           {"description", label_of(join(names, ", "), longest_description)},
                           {"options", std::move(subcommands)}};
    if (group == moderators_group) {
      command.set("default_member_permissions", std::to_string(permission::manage_server));
    }
    commands.push_back(std::move(command));
  }
}

/// Groups of fewer than `smallest` verbs go together under `/more`.
Array lay_out(const std::map<std::string, Verbs>& groups, Array commands, size_t smallest) {
  std::set<std::string> taken;
  for (const Value& command : commands) taken.emplace(command["name"].text());
  Verbs strays;
  for (const auto& [group, verbs] : groups) {
    if (group == moderators_group || (verbs.size() >= smallest && is_slash_name(group + "-99"))) {
      add_group(commands, group, verbs, taken);
    } else {
      strays.insert(strays.end(), verbs.begin(), verbs.end());
    }
  }
  add_group(commands, "more", strays, taken);
  return commands;
}

Value any_line_command() {
  Value line = command_option(option_type::text, "line", "Such as: drop spoon", true);
  line.set("autocomplete", true);
  return Object{{"type", 1},
                {"name", line_command},
                {"description", "Type any command, as you would in a terminal."},
                {"options", Array{std::move(line)}}};
}

}  // namespace

const FieldType* document_of(const Verb& verb) {
  const auto& fields = verb.args->fields;
  return verb.verbatim && !fields.empty() && contains(documents, fields.back().name)
             ? &fields.back()
             : nullptr;
}

const FieldType* target_of(const Verb& verb) {
  return verb.args->fields.empty() ? nullptr : &verb.args->fields.front();
}

Value command_option(int type, std::string_view name, std::string_view description, bool required) {
  return Object{{"type", type},
                {"name", name},
                {"description", label_of(description, longest_description)},
                {"required", required}};
}

Array slash_commands(const VerbTable& verbs) {
  Array top{any_line_command(), describe_host_command()};
  Array on_users;
  std::map<std::string, Verbs> groups;
  for (const Verb& verb : verbs.all()) {
    if (!fits_discord(verb)) continue;
    if (verb.permission == Permission::moderator) {
      groups[std::string(moderators_group)].push_back(&verb);
    } else if (contains(top_level_verbs, verb.name)) {
      top.push_back(command_for(verb));
    } else {
      groups[verb.group].push_back(&verb);
    }
    if (contains(user_verbs, verb.name) && target_of(verb)) {
      on_users.emplace_back(Object{{"type", 2}, {"name", verb.name}});
    }
  }
  Array commands = lay_out(groups, top, 1);
  for (size_t smallest = 2; commands.size() > most_commands && smallest <= most_options;
       ++smallest) {
    commands = lay_out(groups, top, smallest);
  }
  commands.resize(std::min(commands.size(), most_commands));
  commands.insert(commands.end(), on_users.begin(), on_users.end());
  for (Value& command : commands) {
    // In servers, and in a private conversation with the bot.
    if (!command.find("contexts")) command.set("contexts", Array{0, 1});
    command.set("integration_types", Array{Value(0)});
  }
  return commands;
}

}  // namespace labyrinth::discord
