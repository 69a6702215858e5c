#include "game/care/reports.hpp"

#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/agents/speech.hpp"
#include "game/agents/unmasking.hpp"
#include "game/care/other_works.hpp"
#include "game/care/verbs.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/workshop/stories.hpp"
#include "game/workshop/writing.hpp"

namespace labyrinth::care {
namespace {

constexpr size_t most_open_complaints = 10;
constexpr size_t longest_complaint = 1000;

struct Report {
  static constexpr std::string_view verb = "report";
  std::optional<std::string> subject;
  std::optional<std::string> reason;
};
LABYRINTH_FIELDS(Report, subject, reason)

struct Feedback {
  static constexpr std::string_view verb = "feedback";
  std::string text;
};
LABYRINTH_FIELDS(Feedback, text)

struct Reportable {
  std::string word;  ///< What else it may be called.
  std::string name;
  AgentId author;
  std::string work;
};

/// What players wrote, of all that is before the agent or that they last played.
std::vector<Reportable> works_at_hand(Transaction& tx, const Agent& agent) {
  std::vector<Reportable> works;
  const auto add = [&](std::string word, const Card* card) {
    if (card && card->origin.author)
      works.push_back({std::move(word), card->name, card->origin.author, card->id.text});
  };
  if (const auto* scene = tx.find<OpenScene>(agent.id); scene && scene->author) {
    works.push_back({"scene", scene->name, scene->author, scene->card.text});
    for (const auto* story : workshop::stories_by(tx, scene->author)) {
      if (scene->role == SceneKind::sandbox && story->title == scene->name)
        works.back().work = story->id;
    }
  }
  if (const auto& completed = progress_of(tx, agent.id).completed; !completed.empty())
    add("scene", tx.cards().find<SceneCard>(completed.back()));
  add("here", tx.cards().find<VenueCard>(agent.venue));
  for (const Prop* prop : carried_by(tx, agent.id)) add("prop", &card_of(tx, *prop));
  for (const Prop* prop : lying_in(tx, agent.place)) add("prop", &card_of(tx, *prop));
  return works;
}

Result<Complaint> complaint_about(Transaction& tx, const Agent& agent, const std::string& subject) {
  for (const Reportable& each : works_at_hand(tx, agent)) {
    if (each.work == subject || each.word == fold(subject) || slug(each.name) == slug(subject))
      return Complaint{.accused = each.author, .work = each.work};
  }
  if (const auto* story = tx.find<workshop::SharedStory>(subject))
    return Complaint{.accused = story->author, .work = story->id};
  const auto account = find_account(tx, subject);
  if (account)
    return Complaint{.accused = (*account)->id,
                     .heard = lately_said(tx, agent.place, (*account)->id)};
  if (is_known_mask(tx, subject)) return Complaint{.mask = subject};
  if (const auto work = tx.emit(NamingWork{subject}).work)
    return Complaint{.accused = work->author, .work = work->id};
  return fail(account.error().code, "{} Put a name of several words in quotes.",
              account.error().message);
}

Reply lodge(Transaction& tx, Complaint complaint, std::string_view words, std::string_view thanks) {
  complaint.words = on_one_line(tidy_text(words));
  if (code_points(complaint.words).size() > longest_complaint)
    return refuse("too_long", "Keep it to {} characters.", longest_complaint);
  if (tx.count(Complaint::by_sender, tx.sender(), most_open_complaints) == most_open_complaints) {
    return refuse("too_many", "{} of your messages are waiting already. Give the moderators time.",
                  most_open_complaints);
  }
  complaint.id = tx.fresh_id(tx.sender());
  complaint.sender = tx.sender();
  complaint.at = tx.now();
  tx.put(std::move(complaint));
  return Reply{.text = {std::string(thanks)}};
}

Reply explain_reports(Transaction& tx, const Agent& agent) {
  constexpr size_t most_offered = 4;
  Reply reply{.title = "Tell the moderators"};
  reply.say(
      "Name a player, a ghost, a picture or a player's card, and say what is wrong, as in: report "
      "here "
      "It is unkind. For anything else: feedback.");
  for (const Reportable& each : works_at_hand(tx, agent)) {
    if (reply.actions.size() < most_offered) reply.offer("Report " + each.name, Report{each.work});
  }
  return reply;
}

Reply report_subject(Transaction& tx, const Agent& agent, const Report& args) {
  constexpr size_t longest_subject = 100;
  if (!args.subject) return explain_reports(tx, agent);
  const auto complaint = complaint_about(tx, agent, shorten(*args.subject, longest_subject));
  if (!complaint) return refuse(complaint.error()).offer("What can I report?", Report{});
  Reply reply =
      lodge(tx, *complaint, args.reason.value_or(""),
            "Thank you. The moderators will see it, and nobody else will know who told them.");
  if (complaint->accused != eliza_id)
    reply.offer("Mute them meanwhile",
                Mute{complaint->accused ? complaint->accused.text : complaint->mask});
  return reply;
}

Reply send_feedback(Transaction& tx, const Feedback& args) {
  return lodge(tx, {}, args.text, "Eliza pins it where the moderators will see it. Thank you.");
}

/// That there was a report stays, as it may be why a sanction does.
void scrub_complaint(Transaction& tx, Complaint& complaint, const Redaction& redaction) {
  if (complaint.sender == redaction.account) return tx.erase<Complaint>(complaint.id);
  if (complaint.accused == redaction.account) complaint.heard.clear();
  redaction.apply(complaint.words);
  for (auto& line : complaint.heard) redaction.apply(line);
}

}  // namespace

void Complaint::list_in(Listings& listings) const {
  listings.add(oldest_first, {}, sortable(at));
  listings.add(by_sender, sender);
}

void add_reports(Rulebook& rulebook) {
  rulebook.add_record<Complaint>();
  add_scrub<Complaint, scrub_complaint>(rulebook);
  rulebook.add_verb(
      {.help = "Tell the moderators about a player, a ghost, a card, a story or a picture.",
       .completes = {"agent"},
       .verbatim = true},
      report_subject);
  rulebook.add_verb({.help = "Send the moderators a thought, a wish or a fault.", .verbatim = true},
                    send_feedback);
}

}  // namespace labyrinth::care
