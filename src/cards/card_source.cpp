#include "cards/card_source.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "cards/limits.hpp"

namespace labyrinth {
namespace {

std::string quoted_line(std::string_view text, int line) {
  constexpr size_t longest_quote = 200;
  for (; line > 1; --line) text.remove_prefix(text.find('\n') + 1);
  return line == 1 ? shorten(trim(text.substr(0, text.find('\n'))), longest_quote) : "";
}

const Value* part_of(const Value& value, std::string_view key) {
  if (const auto* items = value.as<Value::Array>()) {
    size_t index = items->size();
    std::from_chars(key.data(), key.data() + key.size(), index);
    return index < items->size() ? &(*items)[index] : nullptr;
  }
  if (const Value* exact = value.find(key)) return exact;
  const auto* members = value.as<Value::Object>();
  if (!members) return nullptr;
  for (const auto& member : *members) {
    if (slug(member.key) == slug(key)) return &member.value;
  }
  return nullptr;
}

size_t count_of(const Diagnostics& diagnostics, Severity severity) {
  return static_cast<size_t>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

}  // namespace

Diagnostic CardFile::diagnostic(Severity severity, int line, std::string message) const {
  return {severity, deck->locate(path), line, std::move(message), quoted_line(text, line)};
}

std::string CardSource::describe(std::string_view field) const {
  std::string subject(file->kind->kind);
  if (!card->name.empty()) subject += fmt::format(" \"{}\"", shorten(card->name, 60));
  if (!field.empty()) subject += fmt::format(", field \"{}\"", shorten(field, 60));
  return subject;
}

int CardSource::line_of(std::string_view field) const {
  const Value* reached = json;
  for (const auto key : split(field, '.')) {
    const Value* next = key.empty() ? nullptr : part_of(*reached, key);
    if (!next) break;
    reached = next;
  }
  return reached->line;
}

bool has_room(const Diagnostics& diagnostics, Severity severity) {
  return count_of(diagnostics, severity) < deck_limits::diagnostics;
}

void add_limited(Diagnostics& diagnostics, Diagnostic diagnostic) {
  const Severity severity = diagnostic.severity;
  if (!has_room(diagnostics, severity)) return;
  diagnostics.push_back(std::move(diagnostic));
  if (has_room(diagnostics, severity)) return;
  diagnostics.push_back(
      {.severity = severity,
       .message = fmt::format("only the first {} {} are shown", deck_limits::diagnostics,
                              severity == Severity::error ? "errors" : "warnings")});
}

}  // namespace labyrinth
