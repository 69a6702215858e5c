#include "terminal/plain/plain_front.hpp"

#include "base/text.hpp"
#include "terminal/plain/plain_play.hpp"

namespace labyrinth::terminal {
namespace {

class PlainFront : public Front {
 public:
  std::optional<size_t> choose(const Menu& menu) override {
    teletype_.say(menu.title.empty() ? "Labyrinth" : menu.title);
    for (const auto line : split(menu.note, '\n')) teletype_.say(line);
    for (int number = 0; const auto& [label, detail] : menu.items)
      teletype_.say(fmt::format("{}. {}{}{}", ++number, label, detail.empty() ? "" : ". ", detail));
    while (const auto line = teletype_.read("> ")) {
      const std::string word = fold(trim(*line));
      if (word == "back" || word == "quit") break;
      if (const auto index = index_among(word, menu.items.size())) return index;
      teletype_.say(fmt::format("Type a number from 1 to {}, or back.", menu.items.size()));
    }
    return std::nullopt;
  }

  std::optional<std::string> ask(const Question& question) override {
    teletype_.say(question.note);
    teletype_.say(question.suggestion.empty()
                      ? question.text
                      : fmt::format("{} (Enter for {})", question.text, question.suggestion));
    const auto line = question.secret ? teletype_.read_secret("> ") : teletype_.read("> ");
    return line && line->empty() ? question.suggestion : line;
  }

  void show(const std::vector<Entry>& entries) override {
    for (const auto& entry : entries) teletype_.say(entry);
  }

  void announce(const std::string& text) override { teletype_.say(text); }
  void show_help() override { explain_plain_play(teletype_); }

  Parting play(Game& game, std::vector<std::string>& /*history*/) override {
    return play_plainly(teletype_, game);
  }

 private:
  Teletype teletype_;
};

}  // namespace

Result<std::unique_ptr<Front>> open_plain_front() {
  return std::make_unique<PlainFront>();
}

}  // namespace labyrinth::terminal
