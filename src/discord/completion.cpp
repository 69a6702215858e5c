#include "discord/completion.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "discord/markdown.hpp"
#include "discord/slash_commands.hpp"
#include "game/chat/member.hpp"
#include "game/chat/panel.hpp"

namespace labyrinth::discord {
namespace {

constexpr size_t most_choices = 25;
constexpr size_t longest_choice = 100;
constexpr std::string_view compass[] = {"north", "northeast", "east", "southeast",
                                        "south", "southwest", "west", "northwest"};

std::string text_or_json(const Value& value) {
  return value.as<std::string>() ? std::string(value.text()) : to_json(value);
}

class Completer {
 public:
  Completer(Transaction& tx, const Value& option, AgentId agent)
      : tx_(tx),
        agent_(std::move(agent)),
        typed_(fold(trim(text_or_json(option["value"])))),
        wants_number_(integer_of(option["type"]) == option_type::integer) {}

  void complete_line(std::string_view typed) {
    // Discord sends the first choice on Enter, so that must be what was typed.
    if (!trim(typed).empty()) add(typed, std::string(trim(typed)));
    for (const Action& action : offered()) add(action.label + " · " + action.line, action.line);
    add_verbs();
  }

  void complete_argument(const Verb& verb, std::string_view name) {
    const auto args = summarize(verb).args;
    const auto argument = std::ranges::find(args, name, &ArgumentSummary::name);
    if (argument == args.end()) return;
    add_perceived(argument->completes.value_or(""));
    if (!choices.empty()) return;
    for (const Action& action : offered()) {
      const auto invocation = tx_.rulebook().verbs.parse({.line = action.line});
      if (!invocation || invocation->verb != &verb) continue;
      const Value given = to_value(*verb.args, invocation->args.get());
      if (const Value* value = given.find(name)) add(action.label, text_or_json(*value));
    }
  }

  Array choices;

 private:
  void add(std::string_view label, const std::string& text) {
    if (choices.size() == most_choices || text.empty() || length_of(text) > longest_choice) return;
    if (!fold(label).contains(typed_) && !fold(text).starts_with(typed_)) return;
    const Value value = wants_number_ ? parse_json(text).value_or(Value()) : Value(text);
    if (wants_number_ && !value.as<int64_t>()) return;
    if (std::ranges::any_of(choices, [&](const Value& each) { return each["value"] == value; }))
      return;
    choices.emplace_back(Object{{"name", label_of(label, longest_choice)}, {"value", value}});
  }

  std::vector<Action> offered() {
    const Panel* panel = latest_panel(tx_, agent_);
    return panel ? panel->reply.actions : std::vector<Action>();
  }

  void add_verbs() {
    for (const Verb& verb : tx_.rulebook().verbs.all()) {
      if (verb.permission == Permission::player) add(verb.usage(), verb.name);
    }
  }

  /// From a part of the view that goes from an id or a number to a thing.
  void add_entries(const Value& part, std::string_view label) {
    if (const auto* entries = part.as<Object>()) {
      for (const auto& [key, thing] : *entries) add(thing[label].text(), key);
    }
  }

  void add_perceived(std::string_view kind) {
    if (kind == "verb") return add_verbs();
    if (kind == "direction") {
      for (const std::string_view direction : compass) add(direction, std::string(direction));
      return;
    }
    if (kind.empty() || !agent_) return;
    const Value view = tx_.emit(View{.agent = agent_}).parts.read();
    if (kind == "carried" || kind == "prop") {
      for (const Value& prop : items_of(view["inventory"]["props"])) {
        add(prop["name"].text(), std::string(prop["id"].text()));
      }
    }
    if (kind == "ground" || kind == "prop") add_entries(view["props"], "name");
    if (kind == "agent") add_entries(view["agents"], "name");
    if (kind == "door") add_entries(view["doors"], "label");
  }

  Transaction& tx_;
  AgentId agent_;  ///< Empty before the player's first command.
  std::string typed_;
  bool wants_number_;
};

}  // namespace

Array complete(Transaction& tx, const Interaction& interaction) {
  const auto options = items_of(interaction.leaf()["options"]);
  const auto focused =
      std::ranges::find_if(options, [](const Value& each) { return is_true(each["focused"]); });
  if (focused == options.end()) return {};
  const ChatMember* member = member_known_as(tx, world_name(interaction.user));
  Completer completer(tx, *focused, member ? member->id : AgentId());
  if (interaction.data["name"].text() == line_command) {
    completer.complete_line((*focused)["value"].text());
  } else if (const auto verb = tx.rulebook().verbs.find(interaction.leaf()["name"].text(),
                                                        Permission::moderator)) {
    completer.complete_argument(**verb, (*focused)["name"].text());
  }
  tx.roll_back();
  return std::move(completer.choices);
}

}  // namespace labyrinth::discord
