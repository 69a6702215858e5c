#include <gmock/gmock.h>

#include "base/cbor.hpp"
#include "base/convert.hpp"
#include "base/json.hpp"
#include "base/merge_patch.hpp"

namespace labyrinth {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::chrono_literals;

enum class Temper { calm, private_ };
LABYRINTH_ENUM(Temper, calm, private_)

struct Inner {
  int depth = 0;
  Nullable<CardId> to;
};
LABYRINTH_FIELDS(Inner, depth, to)

struct Sample : Inner {
  std::string name;
  double weight = 1;
  bool default_ = false;
  uint64_t bits = 0;
  Temper temper = Temper::calm;
  Duration wait{};
  std::optional<int> count;
  std::vector<std::string> tags;
  std::map<std::string, Inner> rooms;
};
LABYRINTH_FIELDS_AFTER(Sample, Inner, name, weight, default_, bits, temper, wait, count, tags,
                       rooms)

std::pair<Sample, Diagnostics> read_sample(std::string_view text) {
  Sample sample;
  auto problems =
      from_value(sample, parse_json(text, JsonDialect::handwritten).value(), Author::person);
  return {sample, problems};
}

TEST(Codec, ARecordSurvivesStorage) {
  Sample sample;
  sample.depth = -70000;
  sample.name = "Ærø \"x\"\n";
  sample.weight = 1.8;
  sample.bits = ~0ULL;
  sample.temper = Temper::private_;
  sample.wait = 1500ms;
  sample.tags = {"a", "b"};
  sample.rooms["hall"].to = CardId("pit");

  Sample loaded;
  EXPECT_TRUE(from_value(loaded, parse_cbor(to_cbor(sample)).value(), Author::program).empty());
  EXPECT_EQ(to_json(loaded),
            R"({"depth":-70000,"to":null,"name":"Ærø \"x\"\n","weight":1.8,"default":false,)"
            R"("bits":-1,"temper":"private","wait":1500,"tags":["a","b"],)"
            R"("rooms":{"hall":{"depth":0,"to":"pit"}}})");
  EXPECT_EQ(parse_json(to_json(sample)).value(), to_value(sample));
}

TEST(Codec, EveryTruncatedRecordIsRefused) {
  const auto bytes = to_cbor(Sample{});
  for (size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(parse_cbor(bytes.substr(0, size))) << size;
  }
}

TEST(Codec, PeopleMayWriteLoosely) {
  const auto [sample, problems] = read_sample(R"({
    "Name": 12, "weight": " 2.5 ", "default": "Yes", // a comment
    "temper": "PRIVATE", "wait": "10m", "count": 2.0, "tags": "one",
  }
  // and one after the end
  )");
  EXPECT_EQ(to_string(problems), "");
  EXPECT_EQ(sample.name, "12");
  EXPECT_EQ(sample.weight, 2.5);
  EXPECT_TRUE(sample.default_);
  EXPECT_EQ(sample.temper, Temper::private_);
  EXPECT_EQ(sample.wait, 10min);
  EXPECT_EQ(sample.count, 2);
  EXPECT_THAT(sample.tags, ElementsAre("one"));
}

TEST(Codec, FaultsNameTheirLineAndField) {
  const auto problems =
      read_sample("{\n\"wieght\": 1,\n\"weight\": \"1,5\",\n\"rooms\": {\"a\": {\"depth\": 1e30}}}")
          .second;
  ASSERT_EQ(problems.size(), 3U);
  EXPECT_EQ(problems[0].severity, Severity::warning);
  EXPECT_EQ(problems[0].message, "unknown field \"wieght\". Did you mean \"weight\"?");
  EXPECT_EQ(problems[1].line, 3);
  EXPECT_THAT(problems[1].message, HasSubstr("\"weight\" should be a number"));
  EXPECT_EQ(problems[2].line, 4);
  EXPECT_THAT(problems[2].message, HasSubstr("rooms.a.depth"));
}

TEST(Json, BrokenTextIsExplained) {
  const auto missing_comma = parse_json("{\n\"a\": 1\n\"b\": 2}", JsonDialect::handwritten);
  EXPECT_EQ(missing_comma.error().line, 3);
  EXPECT_THAT(missing_comma.error().hint, HasSubstr("comma"));
  EXPECT_THAT(parse_json("{“a”: 1}").error().hint, HasSubstr("curly"));
  EXPECT_THAT(parse_json("\"\xFF\"").error().message, HasSubstr("UTF-8"));
  EXPECT_EQ(parse_json("{}\n\n{}", JsonDialect::handwritten).error().line, 3);
  EXPECT_EQ(parse_json("{}\n]\n\n", JsonDialect::handwritten).error().line, 2);
  EXPECT_FALSE(parse_json(std::string(1000, '[')));
  EXPECT_FALSE(parse_json(""));
  EXPECT_FALSE(parse_json("[1,]"));
}

TEST(Json, AnyCharacterSurvivesAtAnyPlaceInAText) {
  for (int code = 0; code < 0x80; ++code) {
    for (size_t at = 0; at < 18; ++at) {
      const std::string text = std::string(at, 'a') + static_cast<char>(code) + "ærø and more";
      const auto read = parse_json(to_json(text));
      ASSERT_TRUE(read) << code << " at " << at;
      ASSERT_EQ(read->text(), text);
    }
  }
}

TEST(Json, ACommentOfSeveralLinesMayStandInAnyGap) {
  const std::string json = R"( { "a" : 1 , "b" : [ "x" , { "c" : null } ] } )";
  for (size_t gap = json.find(' '); gap != std::string::npos; gap = json.find(' ', gap + 1)) {
    const std::string opened = json.substr(0, gap) + "/* one\n two\n";
    const auto read = parse_json(opened + " three */" + json.substr(gap), JsonDialect::handwritten);
    ASSERT_TRUE(read) << opened << read.error().message;
    EXPECT_EQ(to_json(*read), R"({"a":1,"b":["x",{"c":null}]})") << opened;
    EXPECT_FALSE(parse_json(opened, JsonDialect::handwritten)) << opened;
  }
}

TEST(Value, AMergePatchHoldsOnlyWhatChanged) {
  const auto* before = R"({"a":{"x":1,"y":2},"b":[1],"c":3,"d":{"p":1,"q":2},"\"":"},\\"})";
  const auto* after = R"({"a":{"x":1,"y":5},"b":[1],"d":{"q":2,"p":1},"\"":"],\\","e":{}})";
  EXPECT_EQ(merge_patch(before, after), R"({"a":{"y":5},"\"":"],\\","e":{},"c":null})");
  EXPECT_EQ(merge_patch(after, after), "{}");
}

}  // namespace
}  // namespace labyrinth
