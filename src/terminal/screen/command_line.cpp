#include "terminal/screen/command_line.hpp"

#include "base/text.hpp"
#include "terminal/client/completion.hpp"
#include "terminal/screen/line_editor.hpp"

namespace labyrinth::terminal {
namespace {

constexpr int most_completions_shown = 6;

class CommandLine {
 public:
  CommandLine(const Game& game, const std::vector<std::string>& history, std::string_view start)
      : game_(game), history_(history), recalled_(history.size()) {
    editor_.set_text(start);
    suggest();
  }

  std::string text() const { return editor_.text(); }

  void handle(const Input& input) {
    if (input.key == "tab") return cycle(1);
    if (input.key == "shift-tab") return cycle(-1);
    if (input.target.command == "@completion") return cycle(input.target.index - taken_);
    if (input.key == "up" || input.key == "ctrl-p") return recall(recalled_ - 1);
    if (input.key == "down" || input.key == "ctrl-n") return recall(recalled_ + 1);
    if (editor_.handle(input)) suggest();
  }

  void paint(Canvas& canvas) const {
    Area rest = canvas.area();
    Area row = rest.cut_bottom(1);
    canvas.fill(row, theme::text.on(theme::trough));
    canvas.write(row.cut_left(3), " ›", theme::key);
    editor_.paint(canvas, row);

    if (const auto* verb = verb_of(text(), game_.me().verbs))
      paint_suggestion(canvas, rest.cut_bottom(1), verb->usage, verb->help, theme::label);
    const auto count = static_cast<int>(completions_.size());
    Area list = rest.cut_bottom(std::min(count, most_completions_shown));
    for (int index = std::max(0, taken_ + 1 - list.height); list.height > 0; ++index) {
      const auto& [line, label, detail] = completions_[static_cast<size_t>(index)];
      const Area each = list.cut_top(1);
      paint_suggestion(canvas, each, label, detail, index == taken_ ? theme::chosen : theme::text);
      canvas.add_target(each, {"@completion", index});
    }
  }

 private:
  static void paint_suggestion(Canvas& canvas, Area row, const std::string& label,
                               const std::string& detail, Style style) {
    canvas.fill(row, theme::text.on(theme::panel));
    row.cut_left(2);
    canvas.write(row.cut_left(std::max(14, width_of(label) + 3)), ' ' + label + ' ', style);
    canvas.write(row, fit(detail, row.width), theme::quiet);
  }

  void suggest() {
    completions_ = complete(text(), game_.me().verbs, game_.view());
    taken_ = -1;
  }

  void cycle(int step) {
    const auto count = static_cast<int>(completions_.size());
    if (count == 0) return;
    taken_ = (std::max(taken_ + step, -1) + count) % count;
    editor_.set_text(completions_[static_cast<size_t>(taken_)].line);
    if (count == 1) suggest();
  }

  void recall(size_t index) {
    if (index > history_.size()) return;
    if (recalled_ == history_.size()) draft_ = text();
    recalled_ = index;
    editor_.set_text(index == history_.size() ? draft_ : history_[index]);
    suggest();
  }

  const Game& game_;
  const std::vector<std::string>& history_;
  LineEditor editor_;
  size_t recalled_;
  std::string draft_;
  std::vector<Completion> completions_;
  int taken_ = -1;
};

}  // namespace

std::optional<std::string> type_command(Stage& stage, const Game& game, const Painter& scenery,
                                        const std::vector<std::string>& history,
                                        std::string_view start) {
  CommandLine line(game, history, start);
  const auto paint = [&](Canvas& canvas) {
    scenery(canvas);
    line.paint(canvas);
  };
  while (const auto input = stage.next(paint)) {
    if (input->key == "escape" || (input->key == "backspace" && line.text().empty())) break;
    if (input->key == "enter") return unless_empty(std::string(trim(line.text())));
    line.handle(*input);
  }
  return std::nullopt;
}

}  // namespace labyrinth::terminal
