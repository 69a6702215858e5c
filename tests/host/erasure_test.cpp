#include "game/chat/member.hpp"
#include "game/chat/panel.hpp"
#include "host/hosted.hpp"
#include "store/scratch.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* author = "Zephyrine";
constexpr const char* discord_id = "271828182845904523";
const Provenance from_discord{std::string("discord:") + discord_id};

/// All that she writes has `quillo` in it.
bool is_hers(std::string bytes) {
  for (char& byte : bytes) byte = static_cast<char>(std::tolower(static_cast<unsigned char>(byte)));
  return bytes.contains("zephyrine") || bytes.contains("quillo") || bytes.contains(discord_id);
}

std::set<std::string> kinds_that_hold_her(Store& store) {
  std::set<std::string> kinds;
  for (const auto& kind : store.kinds()) {
    for (const auto& record : store.records(kind, {}, 100'000)) {
      if (is_hers(record.key + record.bytes)) kinds.insert(kind);
    }
  }
  return kinds;
}

void keep_as_panel(Hosted& hosted, std::string_view name, const Reply& reply) {
  hosted.world().engine().run_now([&](Transaction& tx) {
    show_panel(tx, account_named(tx, name)->id, reply, nullptr);
    return Reply{};
  });
}

/// Every verb that takes free text is tried, so that a new one cannot keep her words unnoticed.
void write_everywhere(Hosted& hosted) {
  hosted.send(author, "look", from_discord);
  hosted.world().engine().run_now([&](Transaction& tx) {
    tx.put(ChatMember{account_named(tx, author)->id, from_discord.identity});
    return Reply{};
  });
  for (const auto* line :
       {"pen venue Quillo Hall: An earlier quillo.", "pen venue Quillo Court: A quillo here.",
        "pen prop quillo stick: A quillo thing. | browsable: no",
        ("pen scene Quillo Tale | type: public | Once a quillo. | ~ give(\"quillo stick\") | * [A "
         "quillo] More quillo. | * * [On] End."),
        "propose lore Quillo Lore: Known quillo.",
        "share Quillo-Story Shared quillo. | * [Go] Gone.", "visit Zephyrine", "sketch quillo",
        "found Quillo Guild", "journal publish", "derive venue"}) {
    hosted.send(author, line);
  }
  hosted.send("Bob", "visit Zephyrine");
  for (int tries = 0; tries < 100; ++tries) {
    if (hosted.send("Bob", "browse").data["scene"]["id"].text().starts_with('@')) break;
    hosted.send("Bob", "leave");
  }
  for (const auto* line : {"look", "choose 1", "derive here", "report Zephyrine Zephyrine hums."})
    keep_as_panel(hosted, "Bob", hosted.send("Bob", line));
  for (const Verb& verb : hosted.world().engine().setting().rulebook.verbs.all()) {
    if (verb.verbatim && verb.permission == Permission::player) {
      hosted.send(author, verb.name + " quillo words");
      hosted.send(author, "leave");
    }
  }
  for (const auto* line : {"trade Bob", "up Bob", "party Bob", "duel Bob"})
    hosted.send(author, line);
  for (const auto* line : {"visit Zephyrine", "snap", "report Zephyrine", "story Zephyrine"})
    keep_as_panel(hosted, "Cy", hosted.send("Cy", line));
  hosted.send("Cy", hosted.send("Cy", "story Zephyrine").actions.front().line);
  for (const auto* line :
       {"review", "approve Zephyrine", "quota zephyrine 2", "silence Zephyrine forever"})
    hosted.send("host", line);
}

/// Enough others that the erasure takes several batches, and that pages of the file are split.
void crowd_in(Hosted& hosted) {
  hosted.world().engine().run_now([](Transaction& tx) {
    for (int number = 0; number < 2500; ++number)
      tx.tell(AgentId(fmt::format("{:04}", number * 7919 % 10'000)),
              Reply{}.say("{} waves.", author));
    return Reply{};
  });
}

TEST(Erasure, LeavesHerInNoRecordAndNoByteOfTheFileOrItsLog) {
  const Scratch scratch;
  Hosted hosted({.world = scratch / "w.world", .seed = 1});
  write_everywhere(hosted);
  crowd_in(hosted);
  ASSERT_THAT(kinds_that_hold_her(hosted.world().store()),
              testing::IsSupersetOf({"account", "chat_member", "writing", "shared_story", "script",
                                     "scene", "panel", "reply", "chatter", "complaint", "log_entry",
                                     "tidings", "card_draft"}));
  ASSERT_TRUE(is_hers(scratch.read("w.world") + scratch.read("w.world-wal")));

  const std::string receipt(hosted.send(author, "forget confirm").data["receipt"].text());
  EXPECT_EQ(hosted.send("Bob", "receipt " + receipt).data["erased"], Value(false));
  hosted.wait(std::chrono::seconds(1));
  EXPECT_THAT(kinds_that_hold_her(hosted.world().store()), IsEmpty());
  for (const auto& [name, hash] : scratch.contents())
    EXPECT_FALSE(is_hers(scratch.read(name))) << name;
  EXPECT_EQ(hosted.send("Bob", "receipt " + receipt).data["erased"], Value(true));

  // Those whom she knew play on, and every timer that she left fires harmlessly.
  for (const auto* name : {"Bob", "Cy", "host"}) {
    for (const auto* line : {"look", "props", "trade", "party", "world", "journal", "review",
                             "audit", "home", "explore"})
      hosted.send(name, line);
  }
  hosted.wait(std::chrono::days(8));
  EXPECT_EQ(hosted.send("Newname", "say hello", from_discord).error.value_or(Error{}).code,
            "silenced");
}

TEST(Erasure, IsReplayedOnABackupFromBeforeIt) {
  const Scratch scratch;
  const WorldOptions options{
      .world = scratch / "w.world", .distribution = "blank", .decks = {scratch / "deck"}};
  scratch.write("deck/venues/hall.json", R"({"name": "Hall"})");
  {
    Hosted hosted(options);
    hosted.send(author, "pen venue Quillo Hall");
    hosted.send("host", "suspend Zephyrine");
  }
  ASSERT_TRUE(SqliteStore::back_up(options.world, scratch / "backup"));
  Hosted(options).send(author, "forget confirm");
  std::filesystem::rename(scratch / "backup", options.world);
  ASSERT_TRUE(is_hers(scratch.read("w.world")));

  Hosted restored(options);
  EXPECT_THAT(kinds_that_hold_her(restored.world().store()), IsEmpty());
  EXPECT_THAT(restored.text(author, "look"), HasSubstr("suspended"));
}

}  // namespace
}  // namespace labyrinth
