#include "ink/compiler/reporter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"

namespace labyrinth::ink {
namespace {

/// Like shorten(), but its cost does not grow with the text.
std::string excerpt(std::string_view text, size_t code_point_limit) {
  constexpr size_t longest_code_point = 4;
  return shorten(text.substr(0, (code_point_limit + 2) * longest_code_point), code_point_limit);
}

}  // namespace

Reporter::Reporter(size_t limit) : limit_(std::max<size_t>(limit, 1)) {}

uint32_t Reporter::add_file(std::string name, std::string text) {
  names_.push_back(std::move(name));
  texts_.push_back(std::move(text));
  return static_cast<uint32_t>(names_.size() - 1);
}

void Reporter::error(Location where, std::string message, std::string hint) {
  constexpr size_t attempts_per_error = 4;  // Repeats are not shown, but they do take time.
  add_once(errors_, {Severity::error, where, std::move(message), std::move(hint)});
  if (errors_.size() >= limit_ || ++attempts_ / attempts_per_error >= limit_) {
    throw CompileAborted{};
  }
}

void Reporter::abort(Location where, std::string message, std::string hint) {
  error(where, std::move(message), std::move(hint));
  throw CompileAborted{};
}

void Reporter::warning(Location where, std::string message, std::string hint) {
  if (warnings_.size() >= limit_) return;
  add_once(warnings_, {Severity::warning, where, std::move(message), std::move(hint)});
}

void Reporter::add_once(std::vector<Entry>& entries, Entry entry) {
  const bool repeated = std::ranges::any_of(entries, [&](const Entry& other) {
    return other.where.file == entry.where.file && other.where.line == entry.where.line &&
           other.message == entry.message;
  });
  if (!repeated) entries.push_back(std::move(entry));
}

std::string Reporter::describe(Location where, Location from) const {
  if (where.file == from.file) return fmt::format("line {}", where.line);
  return fmt::format("line {} of {}", where.line, names_[where.file]);
}

std::string Reporter::source_line(Location where) const {
  constexpr size_t longest_line = 400;
  if (where.line == 0) return {};
  std::string_view text = texts_[where.file];
  for (uint32_t line = 1; line < where.line; ++line) {
    const size_t end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return excerpt(text.substr(0, text.find('\n')), longest_line);
}

Diagnostics Reporter::finish() const {
  std::vector<const Entry*> shown;
  for (const auto* entries : {&errors_, &warnings_}) {
    for (const Entry& entry : *entries) {
      if (shown.size() < limit_) shown.push_back(&entry);
    }
  }
  std::ranges::sort(shown, {}, [](const Entry* entry) {
    return std::tuple(entry->where.file, entry->where.line, entry->severity, entry);
  });
  Diagnostics diagnostics;
  for (const Entry* entry : shown) {
    std::string line = source_line(entry->where);
    // It cannot be seen, so any other advice would only puzzle.
    const bool quotes_one =
        entry->message.contains(no_break_space) && line.contains(no_break_space);
    diagnostics.push_back({.severity = entry->severity,
                           .file = names_[entry->where.file],
                           .line = static_cast<int>(entry->where.line),
                           .message = entry->message,
                           .source_line = std::move(line),
                           .hint = quotes_one ? std::string(no_break_space_hint) : entry->hint});
  }
  return diagnostics;
}

std::string quote(std::string_view text) {
  constexpr size_t longest_quote = 60;
  return fmt::format("\"{}\"", excerpt(text, longest_quote));
}

}  // namespace labyrinth::ink
