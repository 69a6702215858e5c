#include "cards/distribution.hpp"

#include "cards/sample_kinds.hpp"

namespace labyrinth::sample {
namespace {

class Distributions : public testing::Test {
 protected:
  void SetUp() override {
    scratch.write({{"data/distributions/official.toml", "decks = ['pit']"},
                   {"data/distributions/blank.toml", ""},
                   {"data/decks/pit/props/a.json", "[]"},
                   {"home/pit/props/a.json", "[]"},
                   {"home/boat/props/a.json", "[]"}});
  }

  Result<Distribution> own(const std::string& toml) {
    scratch.write({{"home/mine.toml", toml}});
    return load_distribution((scratch / "home/mine.toml").string(), scratch / "data");
  }

  static std::string fault(const Result<Distribution>& result) {
    return result ? "no fault" : result.error().message;
  }

  Scratch scratch;
};

TEST_F(Distributions, AShippedOneIsFoundByName) {
  const auto official = load_distribution("Official", scratch / "data").value();
  EXPECT_EQ(official.name, "official");
  EXPECT_THAT(official.decks, ElementsAre(scratch / "data/decks/pit"));
  EXPECT_THAT(fault(load_distribution("oficial", scratch / "data")),
              HasSubstr("Did you mean \"official\"? Those that ship are blank and official."));
}

TEST_F(Distributions, AFileNamesShippedDecksAndItsNeighbours) {
  EXPECT_THAT(
      own("decks = ['pit', './pit', 'boat']").value().decks,
      ElementsAre(scratch / "data/decks/pit", scratch / "home/./pit", scratch / "home/boat"));
}

TEST_F(Distributions, RulesReachTheCatalogue) {
  const auto mine = own("[rules]\nmost_breath = 20\nbreath_every = '1m'\ncosts = [3, 4]").value();
  const auto catalogue = clean(load_catalogue(vocabulary(), {}, mine.rules));
  EXPECT_EQ(catalogue->rules<Breath>().most_breath, 20);
  EXPECT_EQ(catalogue->rules<Breath>().breath_every, std::chrono::minutes(1));
  EXPECT_THAT(catalogue->rules<Breath>().costs, ElementsAre(3, 4));
  for (const std::string value : {"1.5", "nan", "inf", "2026-01-01"}) {
    EXPECT_THAT(
        errors(load_catalogue(vocabulary(), {}, own("[rules]\nmost_breath = " + value)->rules)),
        HasSubstr("mine.toml:2: the rule \"most_breath\""));
  }
}

TEST_F(Distributions, FaultsNameTheFileAndLine) {
  EXPECT_THAT(
      fault(own("\ndecks = ['pitt']")),
      AllOf(HasSubstr("mine.toml:2: there is no deck \"pitt\""), HasSubstr("mean \"pit\"?")));
  EXPECT_THAT(fault(own("deck = ['pit']")), HasSubstr("mine.toml:1: unknown field \"deck\""));
  EXPECT_THAT(fault(own("decks = ['pit'")), HasSubstr("mine.toml:1: this is not valid TOML"));
  EXPECT_THAT(fault(load_distribution((scratch / "home").string(), scratch / "data")),
              HasSubstr("cannot be read"));
}

TEST(ShippedDistributions, BlankHasNoDecksAndTheOfficialRules) {
  const auto blank = load_distribution("blank", LABYRINTH_SOURCE_DIR).value();
  EXPECT_THAT(blank.decks, IsEmpty());
  EXPECT_THAT(blank.rules, IsEmpty());
}

}  // namespace
}  // namespace labyrinth::sample
