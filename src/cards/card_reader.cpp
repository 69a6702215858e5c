#include "cards/card_reader.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <utility>

#include "base/convert.hpp"
#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/card_context.hpp"
#include "cards/formula_check.hpp"
#include "cards/limits.hpp"
#include "cards/pasted_text.hpp"

namespace labyrinth {
namespace {

bool is_only_comments(const std::string& text) {
  const auto list = parse_json("[" + text + "\n]", JsonDialect::handwritten);
  return list && list->size() == 0;
}

/// As a reader counts: an accented letter or a composed emoji is one.
bool is_one_character(std::string_view text) {
  constexpr size_t most_code_points = 16;
  const auto points = code_points(text);
  utf8proc_int32_t state = 0;
  const auto breaks = [&](char32_t before, char32_t after) {
    return utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(before),
                                            static_cast<utf8proc_int32_t>(after), &state);
  };
  return points.size() <= most_code_points &&
         std::adjacent_find(points.begin(), points.end(), breaks) == points.end();
}

void limit_length(CardContext& context, std::string_view field, std::string_view text,
                  size_t limit) {
  if (text.size() <= limit) return;
  if (const size_t length = code_points(text).size(); length > limit) {
    context.error(field, fmt::format("can be at most {} characters long, not {}", limit, length));
  }
}

void prepare_identity(Card& card, CardContext& context) {
  card.name = on_one_line(card.name);
  card.id.text = on_one_line(card.id);
  if (card.name.empty()) return context.error("name", "every card needs a name");
  limit_length(context, "name", card.name, deck_limits::name);
  limit_length(context, "id", card.id, deck_limits::id);
  if (!card.id) card.id.text = slug(card.name);
  if (!card.id) context.error("id", "is needed, as the name has no letters or digits");
  if (card.id.text.starts_with('@') && !card.origin.author) {
    context.error("id", "cannot start with \"@\", which marks cards that players write");
  }
}

void prepare_tags(Card& card, CardContext& context) {
  for (const auto& written : std::exchange(card.tags, {})) {
    for (const auto part : split(written, ',')) {
      std::string tag = on_one_line(fold(part));
      if (tag.empty() || card.has_tag(tag)) continue;
      if (card.tags.size() == deck_limits::tags) {
        return context.error("tags", fmt::format("a card can have at most {}", deck_limits::tags));
      }
      limit_length(context, "tags", tag, deck_limits::word);
      card.tags.push_back(std::move(tag));
    }
  }
}

void prepare_looks(Card& card, CardContext& context) {
  context.color(card.color, "color");
  card.glyph = trim(card.glyph);
  if (!is_one_character(card.glyph)) context.error("glyph", "should be one character");
  card.icon = fold(trim(card.icon));
  limit_length(context, "icon", card.icon, deck_limits::word);
  if (card.icon.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos) {
    context.error("icon", "should be the name of an icon, such as \"old-lantern\"");
  }
}

}  // namespace

void tidy_card_json(Value& value) {
  if (auto* text = value.as<std::string>()) {
    *text = tidy_text(*text);
  } else if (auto* items = value.as<Value::Array>()) {
    for (Value& item : *items) tidy_card_json(item);
  } else if (auto* members = value.as<Value::Object>()) {
    // Only editors read this, to find the schema.
    value.erase("$schema");
    for (auto& [key, member] : *members) {
      key = tidy_text(key);
      tidy_card_json(member);
    }
  }
}

std::span<const Value> open_card_file(CardFile& file, Diagnostics& diagnostics) {
  auto text = decode_text(file.deck->files().at(file.path));
  if (!text) {
    add_limited(diagnostics, file.diagnostic(Severity::error, 0, text.error().message));
    return {};
  }
  file.text = std::move(*text);
  auto json = parse_json(file.text, JsonDialect::handwritten);
  if (!json && is_only_comments(file.text)) {
    add_limited(diagnostics, file.diagnostic(Severity::warning, 0, "this file holds no card"));
    return {};
  }
  if (!json) {
    Diagnostic& fault = json.error();
    fault.file = file.deck->locate(file.path);
    if (fault.message.contains("after the end") && fault.source_line.contains('{')) {
      fault.hint = "Put several cards inside [ ], with commas between them.";
    }
    if (fault.hint.empty()) fault.hint = pasting_hint(fault.source_line);
    add_limited(diagnostics, std::move(fault));
    return {};
  }
  file.json = std::move(*json);
  tidy_card_json(file.json);
  if (const auto* cards = file.json.as<Value::Array>()) return *cards;
  return {&file.json, 1};
}

std::optional<CardSource> read_card(const Vocabulary& vocabulary, CardFile& file, const Value& json,
                                    Diagnostics& diagnostics) {
  if (!json.as<Value::Object>()) {
    add_limited(diagnostics,
                file.diagnostic(Severity::error, json.line,
                                "a card should be an object, such as {\"name\": \"oar\"}"));
    return std::nullopt;
  }
  const KindSpec& kind = *file.kind;
  CardSource source{&vocabulary, &file, &json, kind.make()};
  Card& card = *source.card;
  card.origin =
      file.origin.value_or(Origin{file.deck->name(), file.deck->locate(file.path), json.line});

  const Diagnostics problems = from_value(*kind.type, kind.whole(card), json, Author::person);
  for (const Diagnostic& each : problems) {
    if (!has_room(diagnostics, each.severity)) continue;
    add_limited(diagnostics, file.diagnostic(each.severity, each.line,
                                             source.describe("") + ": " + each.message));
  }
  if (has_errors(problems)) return std::nullopt;

  CardContext context(source, diagnostics);
  prepare_identity(card, context);
  card.description = trim(card.description);
  limit_length(context, "description", card.description, deck_limits::description);
  prepare_tags(card, context);
  prepare_looks(card, context);
  if (!card.id) return std::nullopt;
  if (kind.prepare) kind.prepare(card, context);
  return source;
}

void check_card(const CardSource& source, const Catalogue& cards, Diagnostics& diagnostics) {
  const KindSpec& kind = *source.file->kind;
  CardContext context(source, diagnostics);
  check_formulas(source, cards, context);
  if (kind.check) kind.check(*source.card, cards, context);
  for (const auto& later : kind.later_checks) later(*source.card, cards, context);
}

}  // namespace labyrinth
