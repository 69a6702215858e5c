#include "cards/sample_kinds.hpp"

#include <zip.h>

#include <cstdlib>

#include "base/files.hpp"
#include "cards/card_context.hpp"

namespace labyrinth::sample {

void Venue::check(const Catalogue& catalogue, CardContext& context) const {
  for (size_t at = 0; at < exits.size(); ++at) {
    context.require<Venue>(catalogue, fmt::format("exits.{}.to", at), exits[at].to,
                           Severity::error);
  }
}

void Prop::prepare(CardContext& context) {
  context.within("discovery", discovery, 0, 100);
  context.compile(on_use, "on_use");
}

void Scene::prepare(CardContext& context) {
  if (file.empty()) return context.compile(content, "content");
  context.compile_file(content, "file", file);
}

Result<> Breath::validate() const {
  if (first_breath > most_breath) return fail("bad_rule", "first_breath is over most_breath");
  return {};
}

const Vocabulary& vocabulary() {
  static const Vocabulary made = [] {
    Vocabulary words;
    words.add_kind<Venue>();
    words.add_kind<Prop>();
    words.add_kind<Scene>();
    words.add_rules<Breath>();
    words.add_fact({"depth"});
    words.add_fact({"carries", "prop"});
    words.add_fact({"can", "word"});
    words.add_function({"give", 1});
    return words;
  }();
  return made;
}

Loaded load(DeckFiles files, const RuleSettings& settings) {
  const Deck deck = Deck::of("deck", std::move(files));
  return load_catalogue(vocabulary(), {&deck, 1}, settings);
}

Loaded load_decks(const std::vector<Deck>& decks) {
  return load_catalogue(vocabulary(), decks);
}

std::shared_ptr<const Catalogue> clean(const Loaded& loaded) {
  if (!loaded.diagnostics.empty()) throw std::runtime_error(to_string(loaded.diagnostics));
  return loaded.catalogue;
}

std::string errors(const Loaded& loaded) {
  EXPECT_FALSE(loaded.catalogue);
  EXPECT_TRUE(has_errors(loaded.diagnostics));
  return to_string(loaded.diagnostics);
}

std::string warnings(const Loaded& loaded) {
  EXPECT_TRUE(loaded.catalogue) << to_string(loaded.diagnostics);
  return to_string(loaded.diagnostics);
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "labyrinth-cards-XXXXXX";
  if (!mkdtemp(pattern.data())) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

Scratch::~Scratch() {
  std::filesystem::remove_all(root_);
}

void Scratch::write(const DeckFiles& files) const {
  for (const auto& [path, bytes] : files) {
    std::filesystem::create_directories((root_ / path).parent_path());
    ASSERT_TRUE(write_file(root_ / path, bytes));
  }
}

std::filesystem::path Scratch::zip(std::string_view name, const DeckFiles& files) const {
  auto path = root_ / name;
  zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
  for (const auto& [inner, bytes] : files) {
    zip_source_t* source = zip_source_buffer(archive, bytes.data(), bytes.size(), 0);
    EXPECT_GE(zip_file_add(archive, inner.c_str(), source, ZIP_FL_ENC_UTF_8), 0);
  }
  EXPECT_EQ(zip_close(archive), 0);
  return path;
}

}  // namespace labyrinth::sample
