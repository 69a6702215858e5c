#include <fstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "game/game.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {
namespace {

std::string manual_page(std::string_view name) {
  return read_file(fmt::format("{}/docs/{}", LABYRINTH_SOURCE_DIR, name), 1 << 20).value();
}

/// Code blocks that are labelled with a path make a deck, and those labelled `play` a transcript.
struct Examples {
  explicit Examples(const std::string& page) {
    std::string* block = nullptr;
    for (const auto line : split(page, '\n')) {
      if (line == "```") {
        block = nullptr;
      } else if (line == "```play") {
        block = &transcript;
      } else if (line.starts_with("```")) {
        block = &files[std::string(line.substr(line.find(' ') + 1))];
      } else if (block) {
        block->append(line) += '\n';
      }
    }
  }

  DeckFiles files;
  std::string transcript;
};

TEST(Manual, TheWritersExamplesPlayAsPrinted) {
  const Examples examples(manual_page("writing.md"));
  ASSERT_GT(examples.files.size(), 4U);
  TestWorld world(examples.files);
  world.send("Ada", "look");
  std::string played;
  for (const auto line : split(examples.transcript, '\n')) {
    if (!line.starts_with("> ")) continue;
    const std::string text = world.text("Ada", std::string(line.substr(2)));
    played += fmt::format("{}\n{}\n", line, text);
    played = std::string(trim(played)) + '\n';
  }
  EXPECT_EQ(played, examples.transcript);
}

TEST(Manual, ListsEveryInkFunction) {
  const std::string page = manual_page("writing.md");
  for (const auto& function : game_rulebook().vocabulary.functions()) {
    EXPECT_TRUE(page.contains('`' + function.name + '(')) << function.name;
  }
}

TEST(Manual, TheCommandReferenceIsTheCommandTable) {
  std::set<std::string> rows;
  for (const auto& verb : game_rulebook().verbs.all()) {
    if (verb.permission == Permission::system) continue;
    rows.insert(fmt::format("| `{}` | {}{} |\n", verb.usage(), verb.help,
                            verb.permission == Permission::moderator ? " Moderators only." : ""));
  }
  const std::string page = manual_page("commands.md");
  const std::string_view rule = "|---|---|\n";
  std::string wanted = page.substr(0, page.find(rule) + rule.size());
  for (const auto& row : rows) wanted += row;
  if (std::getenv("LABYRINTH_UPDATE_DOCS"))
    std::ofstream(LABYRINTH_SOURCE_DIR "/docs/commands.md") << wanted;
  EXPECT_EQ(page, wanted) << "Run with LABYRINTH_UPDATE_DOCS=1 to rewrite it.";
}

}  // namespace
}  // namespace labyrinth
