#include "bots/seeker.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth {
namespace {

/// Every run of words that begins and ends with a capital, the longest first.
std::deque<std::string> names_in(std::string_view sentence) {
  constexpr size_t longest = 5;
  std::vector<std::string> words;
  for (const auto word : split(sentence, ' '))
    words.emplace_back(word.substr(0, word.find_last_not_of(",.") + 1));
  const auto is_capital = [&](size_t at) {
    return !words[at].empty() && std::isupper(static_cast<unsigned char>(words[at].front())) != 0;
  };
  std::deque<std::string> names;
  for (size_t length = longest; length > 0; --length) {
    for (size_t at = 1; at + length <= words.size(); ++at) {
      if (is_capital(at) && is_capital(at + length - 1))
        names.push_back(join(std::span(words).subspan(at, length), " "));
    }
  }
  return names;
}

}  // namespace

/// Talks to whoever the directions name, or else does what the place itself offers.
std::optional<std::string> Seeker::act_here() const {
  const Value& people = heard_.data["people"];
  for (size_t at = 0; at < people.size(); ++at) {
    const std::string name(people.at(at)["name"].text());
    if (directions_.empty() || directions_.contains(name)) return "talk " + name;
  }
  for (const auto& offered : heard_.actions) {
    if (offered.line.starts_with("pursue") && !offered.label.starts_with("Go to "))
      return offered.line;
  }
  return std::nullopt;
}

Command Seeker::decide() {
  const auto choices = static_cast<int>(heard_.data["scene"]["choices"].size());
  const bool is_hindered = heard_.error && heard_.error->code != "unknown_place";
  if (choices > 0) {
    sent_ = fmt::format("choose {}", dice_.between(1, choices));
  } else if (is_hindered && !heard_.actions.empty() &&
             !heard_.actions[0].line.starts_with("pursue")) {
    sent_ = heard_.actions[0].line;
  } else if (const auto deed = std::exchange(arrived_, false) ? act_here() : std::nullopt) {
    sent_ = *deed;
  } else if (directions_.empty()) {
    // Nobody has been asked yet, so this only walks to where somebody can be.
    sent_ = "pursue tristan";
  } else {
    if (names_.empty()) names_ = names_in(directions_);
    sent_ = "trek " + (names_.empty() ? "" : names_.front());
  }
  return {.line = sent_};
}

void Seeker::hear(const Reply& reply) {
  constexpr std::string_view lead = "Next: ";
  heard_ = reply;
  found_ |= reply.data["triumph"] == Value("tristan");
  arrived_ = reply.ok && (sent_.starts_with("trek") || directions_.empty());
  if (reply.error && reply.error->code == "unknown_place" && !names_.empty()) names_.pop_front();
  for (const auto& paragraph : reply.text) {
    if (!paragraph.starts_with(lead)) continue;
    directions_ = paragraph.substr(lead.size());
    names_.clear();
    arrived_ = false;
  }
}

}  // namespace labyrinth
