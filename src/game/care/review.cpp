#include <algorithm>

#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/agents/next_steps.hpp"
#include "game/care/other_works.hpp"
#include "game/care/reports.hpp"
#include "game/care/verbs.hpp"
#include "game/workshop/drafts.hpp"
#include "game/workshop/publishing.hpp"
#include "game/workshop/stories.hpp"
#include "game/workshop/verbs.hpp"

// The moderators' queue: cards that wait, reports and feedback.
namespace labyrinth::care {
namespace {

using workshop::Writing;

constexpr size_t longest_queue_shown = 25;

struct Approve {
  static constexpr std::string_view verb = "approve";
  std::string item;
  std::optional<int> version;
};
LABYRINTH_FIELDS(Approve, item, version)

struct Reject {
  static constexpr std::string_view verb = "reject";
  std::string item;
  std::optional<std::string> reason;
};
LABYRINTH_FIELDS(Reject, item, reason)

struct Resolve {
  static constexpr std::string_view verb = "resolve";
  std::string item;
};
LABYRINTH_FIELDS(Resolve, item)

struct QueueItem {
  std::string id;
  std::string kind;  ///< `card`, `proposal`, `report` or `feedback`.
  std::string title;
  std::string from;
  Time at{};
};
LABYRINTH_FIELDS(QueueItem, id, kind, title, from, at)

struct QueueData {
  std::vector<QueueItem> queue;
};
LABYRINTH_FIELDS(QueueData, queue)

struct ReviewedCardData {
  CardId id;
  std::string kind;
  std::string state;
  int version = 0;
  Value card;
};
LABYRINTH_FIELDS(ReviewedCardData, id, kind, state, version, card)

std::optional<OtherWork> other_work_of(Transaction& tx, const Complaint& complaint) {
  if (complaint.work.empty()) return {};
  const auto work = tx.emit(NamingWork{complaint.work}).work;
  return work && work->id == complaint.work ? work : std::nullopt;
}

std::string subject_of(Transaction& tx, const Complaint& complaint) {
  if (!complaint.mask.empty()) return complaint.mask;
  std::string accused = workshop::name_of_author(tx, complaint.accused);
  if (const auto* writing = tx.find<Writing>(complaint.work))
    return fmt::format("“{}” by {}", writing->latest().name, accused);
  if (const auto* story = tx.find<workshop::SharedStory>(complaint.work))
    return fmt::format("“{}” by {}", story->title, accused);
  if (const auto work = other_work_of(tx, complaint))
    return fmt::format("“{}” by {}", work->name, accused);
  return accused;
}

QueueItem item_of(Transaction& tx, const Complaint& complaint) {
  const bool feedback = complaint.is_feedback();
  return {complaint.id, feedback ? "feedback" : "report",
          feedback ? shorten(complaint.words, 40) : subject_of(tx, complaint),
          name_of(tx, complaint.sender), complaint.at};
}

QueueItem item_of(Transaction& tx, const Writing& writing) {
  return {writing.id.text, writing.proposal ? "proposal" : "card",
          fmt::format("{} ({})", writing.latest().name, writing.card_kind),
          workshop::name_of_author(tx, writing.author), writing.latest().at};
}

Reply show_queue(Transaction& tx) {
  constexpr size_t most_offered = 4;
  QueueData data;
  for (const auto* each : tx.query(Complaint::oldest_first, {}, {.limit = longest_queue_shown}))
    data.queue.push_back(item_of(tx, *each));
  for (const auto* each : tx.query(Writing::for_review, {}, {.limit = longest_queue_shown}))
    data.queue.push_back(item_of(tx, *each));
  std::ranges::stable_sort(data.queue, {}, &QueueItem::at);
  data.queue.resize(std::min(data.queue.size(), longest_queue_shown));

  Reply reply{.title = "Waiting for a moderator"};
  for (const QueueItem& item : data.queue) {
    reply.say("{}: {}, from {}, {} ago.", capitalize(item.kind), item.title, item.from,
              in_words(tx.now() - item.at));
    if (reply.actions.size() < most_offered) reply.offer("Read " + item.title, Review{item.id});
  }
  if (data.queue.empty()) reply.say("Nothing. Put your feet up.");
  return reply.offer("The audit log", ShowAuditLog{}).with(data);
}

Reply show_writing(Transaction& tx, const Writing& writing) {
  const workshop::CardVersion& version = writing.latest();
  const QueueItem item = item_of(tx, writing);
  Reply reply{.title = item.title};
  reply.say("By {}. Version {}, {}.", item.from, version.number, writing.state());
  if (writing.proposal)
    reply.say("This is a proposal. Once approved, it can do all that a card in a deck can.");
  // As text, which every client pages: a field could be cut short, and hide something.
  for (const auto& [field, value] : workshop::rows_of_card(tx, version.fields))
    reply.say("{}: {}", field, value);
  if (writing.pending != 0) {
    reply.offer("Approve", Approve{item.id, version.number}).offer("Reject", Reject{item.id});
  } else if (!writing.hidden) {
    reply.offer("Hide it", Hide{item.id});
  }
  if (writing.card_kind == "scene") reply.offer("Play it through", workshop::Rehearse{item.id});
  return reply.with(ReviewedCardData{writing.id, writing.card_kind, std::string(writing.state()),
                                     version.number, version.fields});
}

Reply show_complaint(Transaction& tx, const Complaint& complaint) {
  const QueueItem item = item_of(tx, complaint);
  Reply reply{.title = complaint.is_feedback() ? "Feedback" : "About " + item.title};
  reply.say("{}: {}", item.from, complaint.words.empty() ? "(no reason given)" : complaint.words);
  for (const auto& line : complaint.heard) reply.say("{} {}", name_of(tx, complaint.accused), line);
  reply.offer("Mark it as dealt with", Resolve{complaint.id});
  const bool is_card = tx.find<Writing>(complaint.work) != nullptr;
  const bool is_story = tx.find<workshop::SharedStory>(complaint.work) != nullptr;
  if (is_card) reply.offer("Read the card", Review{complaint.work});
  if (is_story) reply.offer("Play the story", workshop::PlayStory{complaint.work});
  if (is_card || is_story) reply.offer("Hide it", Hide{complaint.work});
  if (const auto work = other_work_of(tx, complaint))
    reply.offer(work->viewing).offer(work->removal);
  if (!complaint.mask.empty()) reply.offer("Unmask", Unmask{complaint.mask});
  if (find_account(tx, complaint.accused))
    reply.offer("Silence for a day", Silence{complaint.accused.text});
  return reply.with(item);
}

/// By id, or by the name of the card or its author.
Result<const Writing*> waiting_card(Transaction& tx, std::string_view text) {
  if (const auto* writing = tx.find<Writing>(text); writing && writing->pending != 0)
    return writing;
  for (const auto* each : tx.query(Writing::for_review, {}, {.limit = longest_queue_shown})) {
    if (slug(each->latest().name) == slug(text) || is_same_name(name_of(tx, each->author), text))
      return each;
  }
  return fail("not_waiting",
              "Nothing called \"{}\" is waiting. Another moderator may have seen to it.",
              shorten(text, 60));
}

Reply review_item(Transaction& tx, const Review& args) {
  if (!args.item) return show_queue(tx);
  if (const auto* complaint = tx.find<Complaint>(*args.item)) return show_complaint(tx, *complaint);
  if (const auto* writing = tx.find<Writing>(*args.item)) return show_writing(tx, *writing);
  const auto waiting = waiting_card(tx, *args.item);
  return waiting ? show_writing(tx, **waiting)
                 : refuse(waiting.error()).offer("The queue", Review{});
}

void tell_author(Transaction& tx, const Writing& writing, Reply news) {
  if (writing.author != eliza_id) tx.tell(writing.author, std::move(news));
}

Reply approve_card(Transaction& tx, const Approve& args) {
  const auto found = waiting_card(tx, args.item);
  if (!found) return refuse(found.error()).offer("The queue", Review{});
  const Writing& writing = **found;
  if (args.version.value_or(writing.pending) != writing.pending) {
    return refuse("stale", "Its author has rewritten it since you read it.")
        .offer("Read it again", Review{writing.id.text});
  }
  workshop::set_live_version(tx, writing, writing.pending);
  workshop::set_hidden(tx, writing, false);
  const std::string name = writing.latest().name;
  if (!tx.cards().find(writing.card_kind, writing.id))
    return refuse("bad_card", "{} needs a card that the world no longer has. Reject it, or wait.",
                  name);
  tell_author(tx, writing, Reply{}.say("A moderator has approved {}. It is in the world.", name));
  return Reply{}.say("{} is in the world.", capitalize(name)).offer("The queue", Review{});
}

Reply reject_card(Transaction& tx, const Reject& args) {
  const auto found = waiting_card(tx, args.item);
  if (!found) return refuse(found.error()).offer("The queue", Review{});
  const Writing& writing = **found;
  const std::string name = writing.latest().name;
  workshop::set_live_version(tx, writing, writing.live);
  tell_author(tx, writing,
              Reply{}.say("A moderator has turned down {}{}", name,
                          args.reason ? ": " + shorten(on_one_line(*args.reason), 500) : "."));
  return Reply{}
      .say("{} is turned down, and its author told.", capitalize(name))
      .offer("The queue", Review{});
}

Reply resolve_complaint(Transaction& tx, const Resolve& args) {
  const auto* complaint = tx.find<Complaint>(args.item);
  if (!complaint)
    return refuse("not_waiting", "No such report is waiting.").offer("The queue", Review{});
  tx.tell(complaint->sender, Reply{}.say("A moderator has read your {}. Thank you.",
                                         complaint->is_feedback() ? "feedback" : "report"));
  tx.erase<Complaint>(args.item);
  return Reply{}.say("Dealt with.").offer("The queue", Review{});
}

void suggest_reviewing(Transaction& tx, Suggesting& suggesting) {
  if (permission_of_sender(tx) != Permission::moderator) return;
  const size_t waiting = tx.count(Complaint::oldest_first, {}, longest_queue_shown) +
                         tx.count(Writing::for_review, {}, longest_queue_shown);
  if (waiting > 0)
    suggesting.suggest(Urgency::later, fmt::format("Review ({} waiting)", waiting), Review{});
}

}  // namespace

void add_review(Rulebook& rulebook) {
  constexpr auto moderator = Permission::moderator;
  rulebook.add_verb({.help = "List the cards, reports and feedback that wait, or read one.",
                     .permission = moderator},
                    review_item);
  rulebook.add_verb({.help = "Let a waiting card into the world.", .permission = moderator},
                    approve_card);
  rulebook.add_verb({.help = "Turn a waiting card down, and tell its author why.",
                     .permission = moderator,
                     .verbatim = true},
                    reject_card);
  rulebook.add_verb(
      {.help = "Mark a report or some feedback as dealt with.", .permission = moderator},
      resolve_complaint);
  rulebook.listen(suggest_reviewing);
}

}  // namespace labyrinth::care
