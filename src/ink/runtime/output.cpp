#include "ink/runtime/output.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

namespace labyrinth::ink {
namespace {

constexpr auto npos = std::string_view::npos;

bool is_blank(char letter) {
  return letter == ' ' || letter == '\t';
}

bool is_blank_or_newline(char letter) {
  return is_blank(letter) || letter == '\n';
}

/// Each run of spaces and tabs becomes one space, or nothing at either end of a line.
void tidy_spaces(std::string& text) {
  const bool is_tidy = !text.contains('\t') && !text.contains('\n') &&
                       memmem(text.data(), text.size(), "  ", 2) == nullptr;
  if (is_tidy) {
    if (text.ends_with(' ')) text.pop_back();
    if (text.starts_with(' ')) text.erase(0, 1);
    return;
  }
  size_t size = 0;
  bool gap = false;
  for (const char letter : text) {
    if (!is_blank(letter)) {
      if (gap && letter != '\n' && size > 0 && text[size - 1] != '\n') text[size++] = ' ';
      text[size++] = letter;
    }
    gap = is_blank(letter);
  }
  text.resize(size);
}

[[noreturn]] void too_much_text(size_t limit) {
  throw Fault{fmt::format("The story wrote more than {} bytes without a choice.", limit),
              "Look for a loop that never ends."};
}

}  // namespace

void Output::add(Part part, std::string_view text) {
  meter_.charge(2 + text.size() / 32);
  const size_t limit =
      limits_.output_bytes + (open_strings_ > 0 ? limits_.string_bytes : size_t{0});
  if (std::max(bytes_.size() + text.size(), pieces_.size()) > limit) too_much_text(limit);
  pieces_.push_back(
      {part, static_cast<uint32_t>(bytes_.size()), static_cast<uint32_t>(text.size())});
  bytes_.append(text);
}

void Output::write(std::string_view text) {
  if (text == "\n") return write_newline();
  const size_t first = std::ranges::find_if_not(text, is_blank_or_newline) - text.begin();
  size_t last = text.size();
  while (last > first && is_blank_or_newline(text[last - 1])) --last;
  meter_.charge_scan(first + text.size() - last);

  // Newlines at either end act as one newline of their own, which glue can remove.
  const auto head = text.substr(0, first);
  const auto tail = text.substr(last);
  const size_t begin = head.rfind('\n') + 1;
  const size_t end = tail.contains('\n') ? last + tail.find('\n') : text.size();
  if (begin > 0) {
    if (head.front() != '\n') write_run(head.substr(0, head.find('\n')));
    write_newline(first < text.size());
  }
  if (end > begin || text.empty()) write_run(text.substr(begin, end - begin));
  if (end < text.size()) {
    write_newline();
    if (tail.back() != '\n') write_run(tail.substr(tail.rfind('\n') + 1));
  }
}

void Output::write_run(std::string_view text) {
  const bool blank = std::ranges::all_of(text, is_blank);
  if (open_strings_ == 0 && (!blank || (in_tag_ && !text.empty()))) release_held_lines();
  if (blank) return add(Part::space, text);
  const Trim trim = trim_in_force();
  if (trim.glue) remove_glue();
  if (trim.function) {
    meter_.charge_copy(function_starts_.size() * sizeof(int32_t));
    std::ranges::fill(function_starts_, has_spoken);
  }
  add(Part::words, text);
}

/// Where words follow in the same string, the newline breaks the line without ending it, so the
/// line's tags come after those words.
void Output::write_newline(bool words_follow) {
  const Trim trim = trim_in_force();
  if (trim.glue || trim.function) return;
  if (ends_in_newline()) {
    const bool after_spaces = held_ > 0 && open_strings_ == 0 && pieces_.back().part == Part::space;
    if (after_spaces) add(Part::blank_line, "\n");
    return;
  }
  const bool ends_line = open_strings_ == 0 && !in_tag_;
  if (ends_line) release_held_lines();
  if (!has_text()) return;
  if (ends_line && words_follow) return add(Part::words, "\n");
  add(Part::newline, "\n");
  if (ends_line) held_ = pieces_.size();
}

Output::Trim Output::trim_in_force() {
  const int32_t start = function_starts_.empty() ? has_spoken : function_starts_.back();
  Trim trim{.function = start != has_spoken};
  if (glues_ == 0 && (!trim.function || open_strings_ == 0)) return trim;
  size_t index = pieces_.size();
  while (index > 0) {
    const Part part = pieces_[--index].part;
    trim.glue = part == Part::glue;
    if (part == Part::begin_string && static_cast<int32_t>(index) >= start) trim.function = false;
    if (part == Part::begin_string || trim.glue) break;
  }
  meter_.charge_scan(pieces_.size() - index);
  return trim;
}

bool Output::ends_in_newline() {
  const auto last = std::find_if(pieces_.rbegin(), pieces_.rend(), [](const Piece& piece) {
    return piece.part == Part::words || piece.is_newline() || piece.is_command();
  });
  meter_.charge_scan(last - pieces_.rbegin());
  return last != pieces_.rend() && last->is_newline();
}

/// A held line does not count: by the time a string shows, that line is gone.
bool Output::has_text() {
  const auto begin = pieces_.begin() + static_cast<ptrdiff_t>(std::min(held_, pieces_.size()));
  const auto first = std::ranges::find_if(begin, pieces_.end(), &Piece::is_text);
  meter_.charge_scan(first - begin);
  return first != pieces_.end();
}

void Output::glue() {
  size_t newline = npos;
  size_t index = pieces_.size();
  for (; index > 0; --index) {
    const Piece& piece = pieces_[index - 1];
    if (piece.part == Part::words || piece.is_command()) break;
    if (piece.is_newline()) newline = index - 1;
  }
  meter_.charge_scan(pieces_.size() - index);
  if (newline != npos) remove_text_from(newline);
  add(Part::glue);
  ++glues_;
}

/// Glue before a tag is out of reach and stays in force, as it does in other engines.
void Output::remove_glue() {
  size_t index = pieces_.size();
  for (uint32_t unseen = glues_; unseen > 0 && !pieces_[index - 1].is_command(); --index) {
    if (pieces_[index - 1].part == Part::glue) --unseen;
  }
  meter_.charge(1 + pieces_.size() - index);
  const auto kept = std::remove_if(pieces_.begin() + static_cast<ptrdiff_t>(index), pieces_.end(),
                                   [](const Piece& piece) { return piece.part == Part::glue; });
  glues_ -= pieces_.end() - kept;
  pieces_.erase(kept, pieces_.end());
}

void Output::remove_text_from(size_t index) {
  meter_.charge(1 + pieces_.size() - index);
  if (index < held_) held_ = 0;
  const auto kept = std::remove_if(pieces_.begin() + static_cast<ptrdiff_t>(index), pieces_.end(),
                                   [](const Piece& piece) { return piece.is_text(); });
  pieces_.erase(kept, pieces_.end());
  bytes_.resize(pieces_.empty() ? 0 : pieces_.back().offset + pieces_.back().size);
}

void Output::leave_function() {
  if (function_starts_.empty()) return;
  const auto start = static_cast<size_t>(std::max(function_starts_.back(), 0));
  function_starts_.pop_back();
  size_t first_blank = npos;
  size_t index = pieces_.size();
  for (; index > start && pieces_[index - 1].part != Part::words; --index) {
    if (pieces_[index - 1].is_text()) first_blank = index - 1;
  }
  meter_.charge_scan(pieces_.size() - index);
  if (first_blank != npos) remove_text_from(first_blank);
}

void Output::old_tag(std::string_view text) {
  if (open_strings_ > 0 || text.empty()) return;
  release_held_lines();
  add(Part::old_tag, text);
}

void Output::begin_tag() {
  add(Part::begin_tag);
  if (open_strings_ == 0) in_tag_ = true;
}

std::optional<std::string> Output::end_tag() {
  if (open_strings_ == 0) {
    add(Part::end_tag);
    in_tag_ = false;
    return std::nullopt;
  }
  std::string tag(cut_from(Part::begin_tag));
  meter_.charge(8 + tag.size() / 2);
  tidy_spaces(tag);
  return tag;
}

void Output::begin_string() {
  ++open_strings_;
  add(Part::begin_string);
}

std::string_view Output::end_string() {
  if (open_strings_ == 0) fault("A string ends that never began.");
  --open_strings_;
  return cut_from(Part::begin_string);
}

/// Removes all from the last such piece on, and returns its text. A string must be open.
std::string_view Output::cut_from(Part opener) {
  auto first = pieces_.end() - 1;
  for (; first->part != opener; --first) {
    if (first->part == Part::begin_string) fault("A tag ends that never began.");
  }
  cut_.clear();
  for (auto piece = first; piece != pieces_.end(); ++piece) {
    if (piece->part == Part::glue) --glues_;
    if (piece->is_text()) cut_.append(text_of(*piece));
  }
  meter_.charge(2 * (pieces_.end() - first) + cut_.size() / 32);
  bytes_.resize(first->offset);
  pieces_.erase(first, pieces_.end());
  return cut_;
}

void Output::release_held_lines() {
  if (held_ == 0) return;
  size_t done = std::exchange(held_, 0);
  emit_line(0, done);
  for (size_t index = done; index < pieces_.size(); ++index) {
    if (pieces_[index].part != Part::blank_line) continue;
    emit_line(done, index + 1);
    done = index + 1;
  }
  const auto rest = pieces_.begin() + static_cast<ptrdiff_t>(done);
  const size_t done_bytes = rest == pieces_.end() ? bytes_.size() : rest->offset;
  pieces_.erase(pieces_.begin(), rest);
  bytes_.erase(0, done_bytes);
  glues_ = 0;
  for (Piece& piece : pieces_) {
    piece.offset -= done_bytes;
    if (piece.part == Part::glue) ++glues_;
  }
  meter_.charge_scan(function_starts_.size());
  for (int32_t& start : function_starts_) {
    if (start != has_spoken) start = std::max(start - static_cast<int32_t>(done), 0);
  }
}

void Output::emit_line(size_t begin, size_t end) {
  Line line{.has_newline = false};
  std::string tag;
  bool in_tag = false;
  for (size_t index = begin; index < end; ++index) {
    const Piece& piece = pieces_[index];
    if (piece.part == Part::begin_string) break;
    if (piece.is_command()) {
      emit_tag(line, tag);
      in_tag = piece.part == Part::begin_tag;
    } else if (piece.part == Part::old_tag) {
      tag = text_of(piece);
      emit_tag(line, tag);
    } else if (in_tag) {
      tag.append(text_of(piece));
    } else if (piece.is_newline()) {
      line.has_newline = true;
    } else {
      line.text.append(text_of(piece));
    }
  }
  emit_tag(line, tag);
  tidy_spaces(line.text);
  if (line.text.empty() && line.tags.empty() && !line.has_newline) return;
  count(line.text.size());
  constexpr size_t usual_lines = 8;
  lines_.reserve(usual_lines);
  lines_.push_back(std::move(line));
}

void Output::emit_tag(Line& line, std::string& tag) {
  if (tag.empty()) return;
  tidy_spaces(tag);
  count(tag.size());
  line.tags.push_back(std::exchange(tag, {}));
}

void Output::count(size_t bytes) {
  constexpr size_t overhead = 8;
  counted_bytes_ += bytes + overhead;
  if (counted_bytes_ > limits_.output_bytes) too_much_text(limits_.output_bytes);
}

void Output::flush() {
  // With no more text to come, the spaces and blank lines after a held line never show.
  const size_t end = held_ > 0 ? held_ : pieces_.size();
  emit_line(0, end);
}

std::vector<Line> Output::take() {
  const auto reset = [](auto& buffer) {
    constexpr size_t kept_bytes = 1024;
    buffer.clear();
    if (buffer.capacity() * sizeof(buffer[0]) > kept_bytes) buffer.shrink_to_fit();
  };
  reset(pieces_);
  reset(bytes_);
  reset(cut_);
  reset(function_starts_);
  counted_bytes_ = held_ = glues_ = open_strings_ = 0;
  in_tag_ = false;
  return std::exchange(lines_, {});
}

}  // namespace labyrinth::ink
