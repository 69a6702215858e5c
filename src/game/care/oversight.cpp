#include "base/text.hpp"
#include "game/agents/agent.hpp"
#include "game/agents/unmasking.hpp"
#include "game/care/other_works.hpp"
#include "game/care/verbs.hpp"
#include "game/workshop/publishing.hpp"
#include "game/workshop/stories.hpp"

// What moderators do about authors and their works.
namespace labyrinth::care {
namespace {

struct Unhide {
  static constexpr std::string_view verb = "unhide";
  std::string name;
};
LABYRINTH_FIELDS(Unhide, name)

struct RollBack {
  static constexpr std::string_view verb = "rollback";
  std::string agent;
  std::optional<std::string> time;
};
LABYRINTH_FIELDS(RollBack, agent, time)

struct SetQuota {
  static constexpr std::string_view verb = "quota";
  std::string agent;
  std::optional<int> number;
};
LABYRINTH_FIELDS(SetQuota, agent, number)

enum class Office { moderator, player };
LABYRINTH_ENUM(Office, moderator, player)

struct Appoint {
  static constexpr std::string_view verb = "appoint";
  std::string agent;
  std::optional<Office> office;
};
LABYRINTH_FIELDS(Appoint, agent, office)

/// By its id; or, if it is in the world, by its name or as `here`.
Result<const workshop::Writing*> find_writing(Transaction& tx, const std::string& text) {
  if (const auto* writing = tx.find<workshop::Writing>(text)) return writing;
  const std::string name = fold(text) == "here" ? tx.get<Agent>(tx.sender()).venue.text : text;
  const Card* of_a_deck = nullptr;
  for (const KindSpec& kind : tx.rulebook().vocabulary.kinds()) {
    const auto card = tx.cards().named(kind.kind, name);
    if (card && (*card)->origin.author) return &tx.get<workshop::Writing>((*card)->id);
    if (card) of_a_deck = *card;
  }
  if (of_a_deck) {
    return fail(
        "deck_card",
        "{} is from the deck {}. Switch that off, or override the card in a deck of your own.",
        of_a_deck->name, of_a_deck->origin.deck);
  }
  return fail("unknown_card",
              "No player's card or story is called \"{}\". A hidden one goes by its id.", text);
}

Reply set_work_hidden(Transaction& tx, const std::string& text, bool hidden) {
  std::string id;
  std::string name;
  AgentId author;
  if (const auto* story = tx.find<workshop::SharedStory>(text)) {
    tx.edit(*story).hidden = hidden;
    std::tie(id, name, author) = std::tie(story->id, story->title, story->author);
  } else if (const auto writing = find_writing(tx, text)) {
    workshop::set_hidden(tx, **writing, hidden);
    std::tie(id, name, author) =
        std::tie((*writing)->id.text, (*writing)->latest().name, (*writing)->author);
  } else {
    return refuse(writing.error());
  }
  if (author != eliza_id)
    tx.tell(author,
            Reply{}.say("A moderator has {} {}.", hidden ? "hidden" : "brought back", name));
  if (!hidden) return Reply{}.say("{} is back.", capitalize(name));
  return Reply{}
      .say("{} is hidden. Its id is {}.", capitalize(name), id)
      .offer("Undo that", Unhide{id});
}

Reply hide_work(Transaction& tx, const Hide& args) {
  return set_work_hidden(tx, args.name, true);
}

Reply unhide_work(Transaction& tx, const Unhide& args) {
  return set_work_hidden(tx, args.name, false);
}

/// Puts back what was live before `since`. Says whether that changed anything.
bool roll_back_card(Transaction& tx, const workshop::Writing& writing, Time since) {
  const workshop::CardVersion* live = writing.version(writing.live);
  int number = writing.live;
  if (live && live->at >= since) {
    number = 0;
    for (const auto& version : writing.versions) {
      if (version.at < since && version.was_live) number = version.number;
    }
  }
  if (number == writing.live && writing.pending == 0) return false;
  workshop::set_live_version(tx, writing, number);
  return true;
}

Reply roll_back_author(Transaction& tx, const RollBack& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const auto span = args.time ? parse_duration(*args.time) : tx.now();
  if (!span)
    return refuse("bad_arguments", "\"{}\" is no length of time. Try 30m, 12h or 7d.", *args.time);
  const AgentId& author = (*account)->id;
  int undone = tx.emit(RollingBack{author, tx.now() - *span}).undone;
  for (const auto* writing : workshop::writings_by(tx, author))
    undone += roll_back_card(tx, *writing, tx.now() - *span) ? 1 : 0;
  for (const auto* story : workshop::stories_by(tx, author)) {
    if (story->at >= tx.now() - *span && !std::exchange(tx.edit(*story).hidden, true)) ++undone;
  }
  if (undone > 0) tx.tell(author, Reply{}.say("A moderator has undone some of your work."));
  return Reply{}
      .say(
          "Cards, stories and pictures of {}'s undone: {}. They can publish again unless silenced.",
          (*account)->name, undone)
      .offer("Silence for a day", Silence{author.text})
      .offer({"Undo their building too", "revert " + author.text});
}

Reply unmask_alias(Transaction& tx, const Unmask& args) {
  constexpr size_t most_shown = 10;
  constexpr size_t most_offered = 3;
  Reply reply{.title = "Who spoke as " + args.alias};
  for (const auto& line : tx.emit(Unmasking{args.alias, most_shown}).lines) {
    const std::string& name = name_of(tx, line.speaker);
    reply.say("{}, {} ago: “{}”", name, in_words(tx.now() - line.at), line.words);
    if (reply.actions.size() < most_offered)
      reply.offer("Silence " + name, Silence{line.speaker.text});
  }
  if (reply.text.empty())
    return refuse("unknown_alias", "Nobody has lately spoken as \"{}\". Name a ghost, or Eliza.",
                  args.alias);
  return reply;
}

Reply set_quota(Transaction& tx, const SetQuota& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const AgentId& author = (*account)->id;
  if (args.number) {
    if (*args.number < 0 || *args.number > workshop::Quota::highest)
      return refuse("bad_arguments", "A quota is from 0 to {}.", workshop::Quota::highest);
    tx.put(workshop::Quota{author, *args.number});
    tx.tell(author, Reply{}.say("You may now pen {} of each kind of card.", *args.number));
  }
  return Reply{}.say("{} may pen {} of each kind of card.", (*account)->name,
                     workshop::quota_of(tx, author));
}

Reply appoint_agent(Transaction& tx, const Appoint& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  const Office office = args.office.value_or(Office::moderator);
  tx.edit(**account).moderator = office == Office::moderator;
  tx.tell((*account)->id, Reply{}.say("You are now a {}.", name_of_choice(office)));
  return Reply{}.say("{} is now a {}.", (*account)->name, name_of_choice(office));
}

}  // namespace

void add_oversight(Rulebook& rulebook) {
  const auto spec = [](std::string help, std::vector<std::string> completes = {}) {
    return VerbSpec{.help = std::move(help),
                    .permission = Permission::moderator,
                    .completes = std::move(completes)};
  };
  rulebook.add_verb(spec("Take a player's card or story out of the world."), hide_work);
  rulebook.add_verb(spec("Bring a hidden card or story back, by its id."), unhide_work);
  rulebook.add_verb(spec("See who has spoken as a ghost, or as Eliza."), unmask_alias);
  rulebook.add_verb(
      spec("Undo all that someone has published, or what they have within a time.", {"agent"}),
      roll_back_author);
  rulebook.add_verb(spec("See or set how many cards of each kind someone may pen.", {"agent"}),
                    set_quota);
  rulebook.add_verb(spec("Make someone a moderator, or a player again.", {"agent"}), appoint_agent);
}

}  // namespace labyrinth::care
