#include "base/text.hpp"
#include "cards/lone_card.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/sandbox.hpp"
#include "game/scenes/telling.hpp"
#include "game/workshop/drafts.hpp"
#include "game/workshop/pen.hpp"
#include "game/workshop/publishing.hpp"
#include "game/workshop/verbs.hpp"

// An author's own cards: listing them, going back to an earlier version, withdrawing them.
namespace labyrinth::workshop {
namespace {

struct Unpen {
  static constexpr std::string_view verb = "unpen";
  std::string name;
};
LABYRINTH_FIELDS(Unpen, name)

struct ShowVersions {
  static constexpr std::string_view verb = "versions";
  std::string name;
};
LABYRINTH_FIELDS(ShowVersions, name)

struct Rewind {
  static constexpr std::string_view verb = "rewind";
  std::string name;
  std::optional<int> version;
};
LABYRINTH_FIELDS(Rewind, name, version)

struct OwnCard {
  CardId id;
  std::string kind;
  std::string name;
  std::string state;
  int version = 0;
};
LABYRINTH_FIELDS(OwnCard, id, kind, name, state, version)

struct OwnCardsData {
  int quota = 0;
  std::vector<OwnCard> cards;
};
LABYRINTH_FIELDS(OwnCardsData, quota, cards)

struct VersionsData {
  CardId id;
  std::string kind;
  int live = 0;
  std::vector<CardVersion> versions;
};
LABYRINTH_FIELDS(VersionsData, id, kind, live, versions)

Reply show_cards(Transaction& tx, const ShowCards& /*args*/) {
  constexpr size_t most_offered = 3;
  Reply reply{.title = "Your cards"};
  OwnCardsData data{quota_of(tx, tx.sender())};
  for (const Writing* each : writings_by(tx, tx.sender())) {
    const CardVersion& latest = each->latest();
    data.cards.push_back(
        {each->id, each->card_kind, latest.name, std::string(each->state()), latest.number});
    reply.fields.push_back(
        {capitalize(latest.name),
         fmt::format("{}, version {}, {}", each->card_kind, latest.number, each->state())});
    if (reply.actions.size() < most_offered)
      reply.offer("Edit " + latest.name, Derive{each->id.text});
  }
  reply.say("You may have {} of each kind: venue, prop and scene.", data.quota);
  if (!data.cards.empty()) reply.offer("Export as a deck", Export{});
  return reply.offer("Write a card", Pen{}).with(data);
}

Reply unpen_card(Transaction& tx, const Unpen& args) {
  const auto writing = find_own_writing(tx, tx.sender(), args.name);
  if (!writing) return refuse(writing.error());
  const CardVersion latest = (*writing)->latest();
  set_live_version(tx, **writing, 0);
  return Reply{}
      .say("{} is withdrawn, and sleeps under a dust sheet.", capitalize(latest.name))
      .offer("Bring it back", Rewind{(*writing)->id.text, latest.number});
}

Reply show_versions(Transaction& tx, const ShowVersions& args) {
  const auto found = find_own_writing(tx, tx.sender(), args.name);
  if (!found) return refuse(found.error());
  const Writing& writing = **found;
  Reply reply{.title = capitalize(writing.latest().name)};
  reply.say("The last {} versions are kept.", Writing::most_versions);
  for (const CardVersion& each : writing.versions) {
    const bool is_live = each.number == writing.live;
    reply.fields.push_back({fmt::format("Version {}{}", each.number, is_live ? ", live" : ""),
                            fmt::format("{}, {} ago", each.name, in_words(tx.now() - each.at))});
    if (!is_live)
      reply.offer(fmt::format("Back to version {}", each.number),
                  Rewind{writing.id.text, each.number});
  }
  return reply.with(VersionsData{writing.id, writing.card_kind, writing.live, writing.versions});
}

/// As a new version, so that it meets today's limits and any review.
Reply rewind_card(Transaction& tx, const Rewind& args) {
  const auto found = find_own_writing(tx, tx.sender(), args.name);
  if (!found) return refuse(found.error());
  const Writing& writing = **found;
  const CardVersion* version = writing.version(
      args.version.value_or(writing.latest().number - (writing.is_in_use() ? 1 : 0)));
  if (!version) {
    return refuse("no_version", "No such version of {} is kept.", writing.latest().name)
        .offer("See its versions", ShowVersions{writing.id.text});
  }
  Value fields = version->fields;
  fields.set("id", writing.id.text);
  return submit_card(tx, {writing.author, writing.card_kind, std::move(fields), writing.proposal});
}

/// A moderator may rehearse anyone's, to review it.
Result<const Writing*> scene_to_rehearse(Transaction& tx, const std::string& text) {
  const auto* any =
      permission_of_sender(tx) >= Permission::moderator ? tx.find<Writing>(text) : nullptr;
  auto writing = any ? any : find_own_writing(tx, tx.sender(), text);
  if (!writing || (*writing)->card_kind == SceneCard::kind) return writing;
  return fail("bad_arguments", "Only a scene can be rehearsed.");
}

Reply rehearse_scene(Transaction& tx, Agent& agent, const Rehearse& args) {
  const auto writing = scene_to_rehearse(tx, args.scene.value_or("scene"));
  if (!writing) return refuse(writing.error());
  if (const auto free = make_way_for_sandbox(tx, agent); !free) return refuse(free.error());
  const CardVersion& latest = (*writing)->latest();
  // The line end keeps a script of one line from being read as a typed one.
  const auto story =
      read_sent_story(tx, agent.id, std::string(latest.fields["content"].text()) + "\n//");
  if (!story) return story.error();
  begin_sandbox(tx, agent, *story, latest.name, (*writing)->author);
  return {};
}

}  // namespace

void add_portfolio(Rulebook& rulebook) {
  rulebook.add_verb({.help = "List the cards that you have written."}, show_cards);
  rulebook.add_verb({.help = "Withdraw one of your cards, by its name or kind."}, unpen_card);
  rulebook.add_verb({.help = "List the kept versions of one of your cards."}, show_versions);
  rulebook.add_verb({.help = "Publish an earlier version of one of your cards again."},
                    rewind_card);
  rulebook.add_verb({.help = "Play your scene through, with no effect on the world."},
                    rehearse_scene);
}

}  // namespace labyrinth::workshop
