#include "ink/tools/transcript.hpp"

#include "base/text.hpp"

namespace labyrinth::ink {

std::string transcribe(std::span<const Line> lines, std::span<const Choice> choices) {
  std::string text;
  for (const Line& line : lines) {
    text += line.text;
    if (line.has_newline) text += '\n';
    if (!line.tags.empty()) text += fmt::format("# tags: {}\n", join(line.tags, ", "));
  }
  if (choices.empty()) return text;
  text += '\n';
  for (size_t index = 0; index < choices.size(); ++index) {
    text += fmt::format("{}: {}\n", index + 1, choices[index].text);
  }
  return text.append(choice_prompt);
}

}  // namespace labyrinth::ink
