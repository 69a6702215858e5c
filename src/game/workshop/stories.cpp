#include "game/workshop/stories.hpp"

#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/speech.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/sandbox.hpp"
#include "game/scenes/telling.hpp"
#include "game/workshop/verbs.hpp"
#include "ink/runtime/json.hpp"

namespace labyrinth::workshop {
namespace {

constexpr size_t longest_title = 60;
constexpr size_t largest_kept_story = 1 << 20;

struct Unshare {
  static constexpr std::string_view verb = "unshare";
  std::string title;
};
LABYRINTH_FIELDS(Unshare, title)

struct StorySummary {
  std::string id;
  std::string title;
  std::optional<std::string> link;
};
LABYRINTH_FIELDS(StorySummary, id, title, link)

struct StoriesData {
  std::vector<StorySummary> stories;
};
LABYRINTH_FIELDS(StoriesData, stories)

/// Apart from its story, so that a list of them reads little.
struct StoryScript {
  static constexpr std::string_view kind = "story_script";

  std::string id;
  std::string json;
};
LABYRINTH_FIELDS(StoryScript, id, json)

StorySummary summary_of(Transaction& tx, const SharedStory& story) {
  const std::string& address = tx.setting().address;
  return {story.id, story.title,
          address.empty() ? std::nullopt
                          : std::optional(fmt::format("{}/#story={}", address, story.id))};
}

const SharedStory* own_story(Transaction& tx, std::string_view text) {
  for (const SharedStory* story : stories_by(tx, tx.sender())) {
    if (story->id == text || fold(story->title) == fold(text)) return story;
  }
  return nullptr;
}

Reply list_stories(Transaction& tx, const AgentId& author) {
  Reply reply{.title = fmt::format("Stories by {}", name_of(tx, author))};
  StoriesData data;
  for (const SharedStory* story : stories_by(tx, author)) {
    if (story->hidden) continue;
    const auto& summary = data.stories.emplace_back(summary_of(tx, *story));
    reply.fields.push_back({story->title, summary.link.value_or("story " + story->id)});
    reply.offer("Play " + story->title, PlayStory{story->id});
  }
  if (data.stories.empty()) reply.say("None yet.");
  if (author == tx.sender())
    reply.say(
        R"(To keep one for friends: share "The Moth" A moth asks the way. | * [Point] It thanks you.)");
  return reply.with(data);
}

Reply share_story(Transaction& tx, const Agent& agent, const Share& args) {
  if (!args.script && !args.title) return list_stories(tx, agent.id);
  const std::string title = on_one_line(tidy_text(args.title.value_or("")));
  if (!args.script || title.empty() || code_points(title).size() > longest_title) {
    return refuse(
        "bad_arguments",
        R"(Give a title of up to {} characters, then the story. Try: share "The Moth" A moth asks the way.)",
        longest_title);
  }
  const SharedStory* earlier = own_story(tx, title);
  if (earlier && earlier->hidden) return refuse("hidden", "A moderator has hidden that story.");
  if (!earlier && stories_by(tx, agent.id).size() == SharedStory::most_kept) {
    return refuse("over_quota", "You can keep {} stories. Let one go with \"unshare TITLE\".",
                  SharedStory::most_kept)
        .offer("Your stories", Share{});
  }
  const auto story = read_sent_story(tx, agent.id, *args.script);
  if (!story) return story.error();

  const SharedStory& kept =
      tx.put(SharedStory{earlier ? earlier->id : tx.fresh_id(agent.id), agent.id, title, tx.now()});
  if (tx.put(StoryScript{kept.id, ink::to_pinned(**story)}).json.size() > largest_kept_story)
    return refuse("too_long", "A kept story is at most {} MiB once compiled.",
                  largest_kept_story >> 20U);
  if (!earlier)
    announce(tx, agent, NoticeKind::notice,
             fmt::format("shares “{}”. To play it: story {}", title, kept.id));

  const StorySummary summary = summary_of(tx, kept);
  Reply reply{.title = title};
  reply.say("Eliza shelves it. Friends can play it with: story {}", name_of(tx, agent.id));
  if (summary.link) reply.say("Or send them this: {}", *summary.link);
  return reply.offer("Play", PlayStory{kept.id}).with(summary);
}

Reply unshare_story(Transaction& tx, const Unshare& args) {
  const SharedStory* story = own_story(tx, args.title);
  if (!story)
    return refuse("unknown_story", "You keep no story called \"{}\".", args.title)
        .offer("Your stories", Share{});
  erase_story(tx, *story);
  return Reply{}.say("“{}” is off the shelf, and its link leads nowhere.", story->title);
}

Reply play_story(Transaction& tx, Agent& agent, const PlayStory& args) {
  const auto* kept = tx.find<SharedStory>(args.story);
  if (!kept) kept = own_story(tx, args.story);
  if (const auto author = find_account(tx, args.story); !kept && author)
    return list_stories(tx, (*author)->id);
  if (!kept || (kept->hidden && permission_of_sender(tx) < Permission::moderator))
    return refuse("unknown_story",
                  "There is no such story, or no longer. \"story NAME\" lists a player's.");
  if (has_muted(tx, agent.id, kept->author))
    return refuse("unwelcome", "That story is by someone whom you have muted.");
  if (const auto free = make_way_for_sandbox(tx, agent); !free) return refuse(free.error());
  if (const auto budget = check_ink_budget(tx, agent.id); !budget) return refuse(budget.error());
  const std::string& json = tx.get<StoryScript>(kept->id).json;
  const auto story = ink::load_json(json);
  if (!story) return refuse("bad_script", "That story cannot be read: {}.", story.error().message);
  spend_ink_steps(tx, agent.id, std::ssize(json));
  begin_sandbox(tx, agent, *story, kept->title, kept->author);
  return {};
}

void erase_stories(Transaction& tx, Forgetting& forgetting) {
  for (const SharedStory* story : stories_by(tx, forgetting.account.id)) erase_story(tx, *story);
}

}  // namespace

std::vector<const SharedStory*> stories_by(Transaction& tx, const AgentId& author) {
  return tx.query(SharedStory::by_author, author, {.limit = SharedStory::most_kept});
}

void erase_story(Transaction& tx, const SharedStory& story) {
  tx.erase<StoryScript>(story.id);
  tx.erase<SharedStory>(story.id);
}

void add_stories(Rulebook& rulebook) {
  rulebook.add_record<SharedStory>();
  rulebook.add_record<StoryScript>();
  rulebook.add_verb({.help = "Keep an Ink story, with a link for friends. Alone, it lists yours.",
                     .verbatim = true},
                    share_story);
  rulebook.add_verb({.help = "Take one of your stories off the shelf."}, unshare_story);
  rulebook.add_verb({.help = "Play a shared story, or list a player's.", .completes = {"agent"}},
                    play_story);
  rulebook.listen(erase_stories);
}

}  // namespace labyrinth::workshop
