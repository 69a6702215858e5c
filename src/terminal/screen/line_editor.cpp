#include "terminal/screen/line_editor.hpp"

#include "base/text.hpp"
#include "engine/command.hpp"

namespace labyrinth::terminal {
namespace {

std::string utf8_of(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) append_utf8(text, point);
  return text;
}

}  // namespace

bool LineEditor::handle(const Input& input) {
  const std::string& key = input.key;
  const auto erase_back_to = [this](size_t start) {
    points_.erase(start, cursor_ - start);
    cursor_ = start;
  };
  if (!input.text.empty()) {
    const auto typed = code_points(input.text).substr(0, max_command_bytes - points_.size());
    points_.insert(cursor_, typed);
    cursor_ += typed.size();
  } else if (key == "left" || key == "ctrl-b") {
    cursor_ -= cursor_ > 0;
  } else if (key == "right" || key == "ctrl-f") {
    cursor_ += cursor_ < points_.size();
  } else if (key == "home" || key == "ctrl-a") {
    cursor_ = 0;
  } else if (key == "end" || key == "ctrl-e") {
    cursor_ = points_.size();
  } else if (key == "backspace") {
    erase_back_to(cursor_ - (cursor_ > 0));
  } else if (key == "delete" || key == "ctrl-d") {
    points_.erase(cursor_, 1);
  } else if (key == "ctrl-u") {
    erase_back_to(0);
  } else if (key == "ctrl-k") {
    points_.erase(cursor_);
  } else if (key == "ctrl-w") {
    const auto before = std::u32string_view(points_).substr(0, cursor_);
    erase_back_to(before.substr(0, before.find_last_not_of(' ') + 1).find_last_of(' ') + 1);
  } else {
    return false;
  }
  return true;
}

std::string LineEditor::text() const {
  return utf8_of(points_);
}

void LineEditor::set_text(std::string_view text) {
  points_ = code_points(text).substr(0, max_command_bytes);
  cursor_ = points_.size();
}

void LineEditor::paint(Canvas& canvas, Area row, bool secret) const {
  const std::u32string masked(secret ? points_.size() : 0, '*');
  const std::u32string_view shown = secret ? masked : points_;
  const auto columns = static_cast<size_t>(row.width);
  size_t first = cursor_ - std::min(cursor_, columns);
  const auto lead = [&] { return width_of(utf8_of(shown.substr(first, cursor_ - first))); };
  while (first < cursor_ && lead() >= row.width) ++first;
  canvas.write(row, utf8_of(shown.substr(first, 2 * columns)), theme::text.in(theme::white));
  canvas.cursor = {row.x + lead(), row.y};
  canvas.shows_cursor = true;
}

}  // namespace labyrinth::terminal
