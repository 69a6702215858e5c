#include "discord/request.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "discord/markdown.hpp"
#include "discord/slash_commands.hpp"

namespace labyrinth::discord {
namespace {

namespace input_type {
constexpr int text = 4;
constexpr int label = 18;
constexpr int file = 19;
}  // namespace input_type

constexpr size_t most_modal_inputs = 5;
constexpr size_t longest_input = 4000;

Result<> attach(VerbRequest& request, const Interaction& interaction, const Value& id) {
  const Value& file = interaction.data["resolved"]["attachments"][id.text()];
  if (integer_of(file["size"]) > static_cast<int64_t>(max_command_bytes)) {
    return fail("too_long", "That file is over the limit of {} KiB. Send a smaller one.",
                max_command_bytes >> 10);
  }
  request.file_url = file["url"].text();
  return {};
}

/// The options of a command, or the inputs of a modal, by name.
Object given_in(const Interaction& interaction) {
  Object given;
  for (const Value& option : items_of(interaction.leaf()["options"])) {
    given.push_back({std::string(option["name"].text()), option["value"]});
  }
  for (const Value& label : items_of(interaction.data["components"])) {
    const Value& input = label["component"];
    const Value& value = input.find("values") ? input["values"].at(0) : input["value"];
    if (!value.text().empty()) given.push_back({std::string(input["custom_id"].text()), value});
  }
  return given;
}

Value labelled(std::string_view label, Value input) {
  return Object{{"type", input_type::label},
                {"label", label_of(capitalize(label), 45)},
                {"component", std::move(input)}};
}

}  // namespace

bool VerbRequest::lacks_document() const {
  const FieldType* document = verb ? document_of(*verb) : nullptr;
  return document && file_url.empty() && args[document->name].is_null() &&
         verb->args->fields.size() < most_modal_inputs;
}

Result<VerbRequest> read_request(const Interaction& interaction, const VerbTable& verbs) {
  const bool is_modal = interaction.type == Interaction::Type::modal;
  if (!is_modal && interaction.data["name"].text() == line_command) {
    return VerbRequest{.line = std::string(interaction.option("line").text())};
  }
  const Value& name = is_modal ? interaction.data["custom_id"] : interaction.leaf()["name"];
  const auto verb = verbs.find(name.text(), Permission::moderator);
  if (!verb) return std::unexpected(verb.error());

  VerbRequest request{.verb = *verb};
  const std::string target = snowflake_of(interaction.data["target_id"]);
  if (!target.empty() && target_of(**verb)) {
    request.args.set(target_of(**verb)->name, "<@" + target + ">");
  }
  for (const auto& [option, value] : given_in(interaction)) {
    if (option != file_option || !document_of(**verb)) {
      request.args.set(option, value);
    } else if (const auto attached = attach(request, interaction, value); !attached) {
      return std::unexpected(attached.error());
    }
  }
  // In a modal the text may be only the last draft, so there the file wins.
  if (!is_modal && !request.file_url.empty() && request.args.find(document_of(**verb)->name)) {
    return fail("bad_arguments", "Give the {} as text or as a file, not both.",
                document_of(**verb)->name);
  }
  return request;
}

Value modal_for(const VerbRequest& request, std::string_view draft) {
  const Verb& verb = *request.verb;
  Array inputs;
  for (const FieldType& field : verb.args->fields) {
    const bool is_document = &field == document_of(verb);
    Value input = Object{{"type", input_type::text},
                         {"custom_id", field.name},
                         {"style", is_document ? 2 : 1},
                         {"required", !is_document && field.type->shape != Type::Shape::optional}};
    if (is_document) input.set("placeholder", label_of(verb.help, 100));
    if (is_document && !draft.empty() && length_of(draft) <= longest_input)
      input.set("value", draft);
    if (const Value* given = request.args.find(field.name)) {
      const std::string text =
          given->as<std::string>() ? std::string(given->text()) : to_json(*given);
      input.set("value", label_of(text, longest_input));
    }
    inputs.push_back(labelled(field.name, std::move(input)));
  }
  inputs.push_back(
      labelled("Or a file instead, for over 4,000 characters", Object{{"type", input_type::file},
                                                                      {"custom_id", file_option},
                                                                      {"required", false},
                                                                      {"max_values", 1}}));
  return Object{{"custom_id", verb.name},
                {"title", label_of(capitalize(verb.name), 45)},
                {"components", std::move(inputs)}};
}

}  // namespace labyrinth::discord
