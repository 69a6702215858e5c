#include "terminal/screen/screen_front.hpp"

#include "terminal/paint/prose.hpp"
#include "terminal/paint/title.hpp"
#include "terminal/screen/controls.hpp"
#include "terminal/screen/dialogs.hpp"
#include "terminal/screen/help_page.hpp"

namespace labyrinth::terminal {
namespace {

class ScreenFront : public Front {
 public:
  ScreenFront(std::unique_ptr<Console> console, Keymap keymap)
      : stage_(std::move(console)), keymap_(std::move(keymap)) {
    stage_.backdrop = paint_title;
  }

  std::optional<size_t> choose(const Menu& menu) override { return choose_from(stage_, menu); }
  std::optional<std::string> ask(const Question& question) override {
    return answer(stage_, question);
  }

  void show(const std::vector<Entry>& entries) override {
    read_page(stage_, "", [&](int width) {
      return story_lines(entries, 0, width, std::numeric_limits<int>::max(), Spacing::airy);
    });
  }

  void announce(const std::string& text) override {
    stage_.show([&](Canvas& canvas) {
      canvas.write_centred(paint_title(canvas).row(2), {{' ' + text + ' ', theme::quiet}});
    });
  }

  void show_help() override {
    read_page(stage_, "Keys", [this](int width) { return help_lines(keymap_, width); });
  }

  Parting play(Game& game, std::vector<std::string>& history) override {
    return Controls(stage_, game, keymap_, history).run();
  }

 private:
  Stage stage_;
  Keymap keymap_;
};

}  // namespace

Result<std::unique_ptr<Front>> open_screen_front(const std::string& key_file) {
  auto keymap = Keymap::load(key_file);
  if (!keymap) return std::unexpected(keymap.error());
  auto console = Console::open();
  if (!console) return std::unexpected(console.error());
  return std::make_unique<ScreenFront>(std::move(*console), std::move(*keymap));
}

}  // namespace labyrinth::terminal
