#include "game/workshop/card_text.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/scenes/scene_card.hpp"

namespace labyrinth::workshop {
namespace {

std::expected<Value, Diagnostic> parse_json_card(const std::string& text) {
  auto json = parse_json(text, JsonDialect::handwritten);
  if (!json && json.error().hint.empty())
    json.error().hint = pasting_hint(json.error().source_line);
  if (json && json->as<Value::Array>() && json->size() == 1) return json->at(0);
  return json;
}

class PlainCardReader {
 public:
  explicit PlainCardReader(const KindSpec& kind) : kind_(kind) {}

  Value read(std::string_view text) {
    for (const auto line : split(text, '\n')) {
      ++line_;
      if (!script_.empty()) {
        append(script_, line);
      } else if (!trim(line).empty() && !read_field(trim(line))) {
        card_.find("name") ? read_prose(line) : read_title(trim(line));
      }
    }
    card_.line = 1;
    return std::move(card_);
  }

 private:
  bool read_field(std::string_view line) {
    const size_t colon = line.find(':');
    const FieldType* field =
        colon == std::string_view::npos ? nullptr : field_called(kind_, line.substr(0, colon));
    if (!field) return false;
    const auto text = trim(line.substr(colon + 1));
    if (field->type == &type_of<Script>) {
      script_ = field->name;
      append(script_, text);
    } else {
      set(field->name, value_for(*field, text));
    }
    return true;
  }

  void read_title(std::string_view line) {
    const size_t colon = line.find(": ");
    set("name", line.substr(0, colon));
    if (colon != std::string_view::npos) read_prose(trim(line.substr(colon + 1)));
  }

  void read_prose(std::string_view line) {
    const auto field = prose_field(kind_.kind);
    if (field_called(kind_, field)->type == &type_of<Script>) script_ = field;
    append(field, line);
  }

  void append(std::string_view field, std::string_view line) {
    const Value* earlier = card_.find(field);
    if (!earlier) return set(field, line);
    Value longer = fmt::format("{}\n{}", earlier->text(), line);
    longer.line = earlier->line;
    card_.set(field, std::move(longer));
  }

  void set(std::string_view field, Value value) {
    value.line = line_;
    card_.set(field, std::move(value));
  }

  const KindSpec& kind_;
  Value card_ = Value::Object{};
  std::string_view script_;  ///< Once a script begins, it takes every line.
  int line_ = 0;
};

std::expected<Value, Diagnostic> parse_card_text(const KindSpec& kind, std::string_view bytes) {
  const auto decoded = decode_text(bytes);
  if (!decoded)
    return std::unexpected(Diagnostic{.message = "the card " + decoded.error().message});
  const std::string text = unwrap_message(*decoded);
  const auto start = trim(text);
  const bool is_json = start.starts_with('{') || start.starts_with('[') ||
                       start.starts_with("//") || start.starts_with("/*");
  return is_json ? parse_json_card(text) : PlainCardReader(kind).read(text);
}

}  // namespace

const FieldType* field_called(const KindSpec& kind, std::string_view key) {
  const std::string spelling = slug(key);
  const std::string wanted = spelling == "colour"    ? "color"
                             : spelling == "defence" ? "defense"
                                                     : spelling;
  const auto found = std::ranges::find(kind.type->fields, wanted,
                                       [](const FieldType& field) { return slug(field.name); });
  return found == kind.type->fields.end() ? nullptr : &*found;
}

std::expected<Value, Diagnostic> parse_card(const KindSpec& kind, const Value& written) {
  const bool is_text = written.as<std::string>() != nullptr;
  if ((is_text ? written.text().size() : to_json(written).size()) > max_card_bytes) {
    return std::unexpected(
        Diagnostic{.message = fmt::format("a card is at most {} KiB", max_card_bytes >> 10U)});
  }
  auto card = is_text ? parse_card_text(kind, written.text()) : written;
  if (!card || card->as<Value::Object>()) return card;
  return std::unexpected(
      Diagnostic{.line = card->line, .message = R"(send one card, such as {"name": "oar"})"});
}

Value value_for(const FieldType& field, std::string_view text) {
  const Type& type = field.type->shape == Type::Shape::optional ? *field.type->item : *field.type;
  if (type.shape != Type::Shape::text && (text.starts_with('{') || text.starts_with('['))) {
    if (auto json = parse_json(text, JsonDialect::handwritten)) return std::move(*json);
  }
  if (type.shape != Type::Shape::list) return text;
  Value::Array items;
  for (const auto item : split(text, ',')) {
    if (!trim(item).empty()) items.emplace_back(trim(item));
  }
  return items;
}

std::string_view prose_field(std::string_view kind) {
  return kind == SceneCard::kind ? "content" : "description";
}

}  // namespace labyrinth::workshop
