#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ink/runtime/meter.hpp"
#include "ink/runtime/runner.hpp"

namespace labyrinth::ink {

/// Turns text, glue and tags into lines, by Ink's rules for whitespace.
///
/// Glue can take back a newline, so a line is only known to be over when more text follows. Other
/// engines run ahead to find out, then rewind and run again. This holds the line back instead, so
/// that everything runs once, and gives the same lines.
class Output {
 public:
  Output(Meter& meter, const Limits& limits) : meter_(meter), limits_(limits) {}

  void write(std::string_view text);
  void glue();
  void old_tag(std::string_view text);
  void begin_tag();

  /// Inside a string the tag belongs to a choice, and is returned.
  std::optional<std::string> end_tag();

  void begin_string();

  /// Valid until the next string ends.
  std::string_view end_string();

  /// A function's text is trimmed at both ends.
  void enter_function() { function_starts_.push_back(static_cast<int32_t>(pieces_.size())); }
  void leave_function();

  /// Counts one more line, tag or choice towards the limit on a turn's output.
  void count(size_t bytes);

  /// This turn's lines that something has followed, and those that have at least their newline.
  size_t released_lines() const { return lines_.size(); }
  size_t ended_lines() const { return lines_.size() + (held_ > 0 ? 1 : 0); }

  /// Ends the last line.
  void flush();

  /// The lines so far. All else is forgotten, ready for the next turn.
  std::vector<Line> take();

 private:
  /// Those up to `blank_line` are text.
  enum class Part : uint8_t {
    words,
    space,
    newline,
    blank_line,  ///< A newline after a held one and spaces. It shows only if more text follows.
    glue,
    old_tag,
    begin_string,
    begin_tag,
    end_tag,
  };

  struct Piece {
    Part part;
    uint32_t offset;
    uint32_t size;

    bool is_text() const { return part <= Part::blank_line; }
    bool is_newline() const { return part == Part::newline || part == Part::blank_line; }
    bool is_command() const { return part >= Part::begin_string; }
  };

  /// What is swallowing newlines at present.
  struct Trim {
    bool glue = false;
    bool function = false;
  };

  static constexpr int32_t has_spoken = -1;

  std::string_view text_of(const Piece& piece) const {
    return {bytes_.data() + piece.offset, piece.size};
  }

  void add(Part part, std::string_view text = {});
  void write_run(std::string_view text);
  void write_newline(bool words_follow = false);
  Trim trim_in_force();
  bool ends_in_newline();
  bool has_text();
  void remove_glue();
  void remove_text_from(size_t index);
  std::string_view cut_from(Part opener);
  void release_held_lines();
  void emit_line(size_t begin, size_t end);
  void emit_tag(Line& line, std::string& tag);

  Meter& meter_;
  const Limits& limits_;
  std::vector<Piece> pieces_;
  std::string bytes_;
  std::string cut_;
  std::vector<int32_t> function_starts_;  ///< Piece indexes, or has_spoken.
  std::vector<Line> lines_;
  size_t counted_bytes_ = 0;
  size_t held_ = 0;  ///< How many pieces make up a line that glue could still continue.
  uint32_t glues_ = 0;
  uint32_t open_strings_ = 0;
  bool in_tag_ = false;
};

}  // namespace labyrinth::ink
