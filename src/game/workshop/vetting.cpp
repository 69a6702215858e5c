#include "game/workshop/vetting.hpp"

#include <algorithm>
#include <charconv>

#include "base/json.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/lone_card.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/workshop/card_text.hpp"
#include "game/workshop/press.hpp"
#include "game/workshop/trial.hpp"

namespace labyrinth::workshop {
namespace {

constexpr int most_proposals = 5;  ///< Of each kind.
constexpr size_t most_problems = 20;

/// Roughly what it takes to shelve a card among the others.
constexpr int64_t steps_to_vet = 60'000;

struct ProblemsData {
  CardProblems problems;
};
LABYRINTH_FIELDS(ProblemsData, problems)

std::string_view text_between(std::string_view text, std::string_view before, char after) {
  const size_t start = text.find(before);
  if (start == std::string_view::npos) return {};
  text.remove_prefix(start + before.size());
  return text.substr(0, text.find(after));
}

CardProblem problem_from(const Diagnostic& diagnostic) {
  CardProblem problem{diagnostic.severity == Severity::error ? "bad_card" : "",
                      std::string(text_between(diagnostic.message, "field \"", '"')),
                      capitalize(diagnostic.message), diagnostic.line};
  const auto line = text_between(diagnostic.message, "\", line ", ' ');
  std::from_chars(line.data(), line.data() + line.size(), problem.script_line);
  if (!problem.message.ends_with('.') && !problem.message.ends_with('?')) problem.message += '.';
  if (!diagnostic.hint.empty()) problem.message += ' ' + diagnostic.hint;
  return problem;
}

/// Ink would take the rest of a bare link's line for a comment.
void protect_links(std::string& script) {
  constexpr std::string_view bare = "https://";
  for (size_t at = 0; (at = script.find(bare, at)) != std::string::npos;)
    script.replace(at, bare.size(), R"(https:\/\/)");
}

class Vet {
 public:
  Vet(Transaction& tx, const AgentId& author, const KindSpec& kind, bool proposal)
      : tx_(tx), author_(author), kind_(kind), vetted_{.kind = &kind, .proposal = proposal} {}

  Vetted judge(const Value& written) {
    const auto parsed = parse_card(kind_, written);
    if (parsed) {
      take_fields(*parsed);
      choose_place();
      settle_references();
      read();
    } else {
      vetted_.problems.push_back(problem_from(parsed.error()));
    }
    auto& problems = vetted_.problems;
    std::ranges::stable_partition(problems, [](const auto& each) { return !each.code.empty(); });
    problems.resize(std::min(problems.size(), most_problems));
    for (CardProblem& each : problems) {
      if (each.line == 0 && parsed) each.line = (*parsed)[each.field].line;
    }
    return std::move(vetted_);
  }

 private:
  Value& fields() { return vetted_.version.fields; }

  void object(std::string_view code, std::string_view field, std::string message) {
    vetted_.problems.push_back({std::string(code), std::string(field), std::move(message)});
  }

  void take_fields(const Value& card) {
    fields() = Value::Object{};
    fields().line = card.line;
    std::vector<std::string> known;
    for (const FieldType& field : kind_.type->fields) known.emplace_back(field.name);
    for (auto [key, value] : *card.as<Value::Object>()) {
      const FieldType* field = field_called(kind_, key);
      if (!field && key != "$schema") {
        object("", shorten(key, 40),
               fmt::format("A {} has no field \"{}\", so it is left out.{}", kind_.kind,
                           shorten(key, 40), did_you_mean(key, known)));
      }
      const bool is_blank = value.is_null() || (value.as<Value::Array>() && value.size() == 0);
      if (!field || is_blank) continue;
      if (auto* script = value.as<std::string>(); script && field->type == &type_of<Script>)
        protect_links(*script);
      fields().set(field->name, std::move(value));
    }
    vetted_.version.name = on_one_line(tidy_text(fields()["name"].text()));
    vetted_.version.handle = shorten(on_one_line(tidy_text(fields()["id"].text())), 100);
    fields().erase("id");
  }

  CardId place_numbered(std::string_view kind, int number) const {
    return CardId(fmt::format("@{}-{}-{}", author_.text, kind, number));
  }

  void choose_place() {
    std::string& handle = vetted_.version.handle;
    std::vector<const Writing*> own = writings_by(tx_, author_);
    std::erase_if(own, [&](const Writing* each) { return each->card_kind != kind_.kind; });
    const Writing* same = nullptr;
    for (const Writing* each : own) {
      const CardVersion& latest = each->latest();
      if (each->id.text == handle) {
        same = each;
        handle = latest.handle;
        break;
      }
      const bool is_namesake = slug(latest.name) == slug(vetted_.version.name);
      if (each->is_in_use() && (is_namesake || (!handle.empty() && handle == latest.handle)))
        same = each;
    }
    if (handle.starts_with('@') || tx_.cards().find(kind_.kind, handle)) {
      object("id_taken", "id",
             fmt::format("The id \"{}\" is not yours, and no card can replace another's. Leave the "
                         "id out.",
                         handle));
    }
    const bool keeps_place = same && same->is_in_use() && same->proposal == vetted_.proposal;
    vetted_.id = keeps_place ? same->id : free_place(own);
  }

  CardId free_place(std::vector<const Writing*> own) {
    // Proposals are numbered apart, so that a card never gains trust by another's approval.
    const int first = vetted_.proposal ? Quota::highest + 1 : 1;
    const int quota = vetted_.proposal ? most_proposals : quota_of(tx_, author_);
    std::erase_if(own, [&](const Writing* each) {
      return !each->is_in_use() || each->proposal != vetted_.proposal;
    });
    if (quota == 1 && !own.empty()) return own.front()->id;
    if (std::ssize(own) >= quota) {
      object("over_quota", "",
             quota == 0 ? "Your quota of cards is nothing. A moderator can raise it."
                        : fmt::format("You have all {} of your {}. Give this the name of one to "
                                      "replace it, or withdraw one with \"unpen\".",
                                      quota, kind_.folder));
    }
    for (int number = first;; ++number) {
      CardId id = place_numbered(kind_.kind, number);
      if (std::ranges::find(own, id, &Writing::id) == own.end()) return id;
    }
  }

  /// The author's venue of that name or, given none, the latest; null if there is none.
  const Writing* own_venue(std::string_view text) {
    const Writing* found = nullptr;
    for (const Writing* each : writings_by(tx_, author_)) {
      if (each->card_kind != VenueCard::kind || !each->is_in_use()) continue;
      const CardVersion& latest = each->latest();
      const Card card{.id = each->id, .name = latest.name, .origin = {.handle = latest.handle}};
      if (!text.empty() && goes_by(card, text)) return each;
      if (text.empty() && (!found || latest.at >= found->latest().at)) found = each;
    }
    return found;
  }

  CardId settle_venue(std::string_view written) {
    CardId named(written);
    strip_venue_prefix(named);
    if (const Writing* own = own_venue(named)) return own->id;
    CardId unwritten = place_numbered(VenueCard::kind, 1);
    if (!named || named == unwritten) {
      object("", "venue", "It will live in your venue, once you have penned one.");
      return unwritten;
    }
    const auto venue = tx_.cards().named<VenueCard>(named);
    if (!venue) {
      object("bad_card", "venue", venue.error().message + " Leave it out to mean your own.");
    } else if ((*venue)->origin.author) {
      object("not_allowed", "venue",
             fmt::format("{} is {}'s venue. Choose your own, or one of the world's.",
                         (*venue)->name, author_name(tx_, **venue)));
    }
    return venue ? (*venue)->id : unwritten;
  }

  void settle_exit(Value& exit) {
    CardId named(exit["to"].text());
    strip_venue_prefix(named);
    if (const Writing* own = named ? own_venue(named) : nullptr) {
      exit.set("to", own->id.text);
    } else {
      object("not_allowed", "exits", "An exit can lead only to another venue of yours.");
    }
    // The reader forgives other spellings of a key, and those have not been judged.
    if (auto* members = exit.as<Value::Object>()) {
      std::erase_if(*members,
                    [](const auto& each) { return each.key != "to" && slug(each.key) == "to"; });
    }
  }

  void settle_references() {
    if (vetted_.proposal) return;
    if (kind_.kind != VenueCard::kind) {
      fields().set("venue", settle_venue(fields()["venue"].text()).text);
    } else if (const Value* written = fields().find("exits")) {
      const auto* list = written->as<Value::Array>();
      Value::Array exits = list ? *list : Value::Array{*written};
      exits.resize(std::min<size_t>(exits.size(), VenueCard::most_doors + 1));
      for (Value& exit : exits) settle_exit(exit);
      fields().set("exits", std::move(exits));
    }
  }

  void read() {
    const Value json = complete_card(vetted_.id, kind_.kind, fields());
    const auto [card, diagnostics] =
        read_lone_card(tx_.rulebook().vocabulary, kind_, json,
                       origin_of(author_, vetted_.version.handle, vetted_.proposal), &tx_.cards());
    vetted_.steps = steps_to_vet + std::ssize(to_json(json)) * steps_per_source_byte;
    for (const Diagnostic& each : diagnostics) {
      CardProblem problem = problem_from(each);
      const bool was_settled = !vetted_.proposal && problem.field == "venue";
      if (!was_settled) vetted_.problems.push_back(std::move(problem));
    }
    if (!card) return;
    vetted_.card = card;
    vetted_.version.name = card->name;
    if (const Rating ceiling = tx_.rules<RatingRules>().rating_ceiling; card->rating > ceiling) {
      object("not_allowed", "rating",
             fmt::format("This world takes nothing rated above {}.", name_of_choice(ceiling)));
    }
    if (!vetted_.proposal) {
      check_limits(tx_, kind_, *card, vetted_.problems);
      try_scripts(*card);
    }
    tx_.emit(Vetting{kind_, *card, vetted_.problems});
  }

  void try_scripts(const Card& card) {
    const auto* scene =
        kind_.kind == SceneCard::kind ? &static_cast<const SceneCard&>(card) : nullptr;
    if (scene && !scene->content)
      object("bad_card", "content", "A scene needs a story. Write it after the name.");
    for (const FieldType& field : kind_.type->fields) {
      if (field.type != &type_of<Script>) continue;
      const auto& script = reflection::as<Script>(field.in(kind_.whole(const_cast<Card&>(card))));
      if (!script.story) continue;
      vetted_.steps += try_script(tx_.cards(), {card, field.name, script, scene && scene->lethal},
                                  tx_.rulebook().vocabulary, vetted_.problems);
    }
  }

  Transaction& tx_;
  const AgentId& author_;
  const KindSpec& kind_;
  Vetted vetted_;
};

std::string in_a_sentence(const CardProblem& problem) {
  if (problem.script_line == 0 || problem.message.contains("of the script")) return problem.message;
  return fmt::format("Line {} of the script: {}", problem.script_line, problem.message);
}

}  // namespace

Result<const KindSpec*> kind_called(Transaction& tx, std::string_view text) {
  std::vector<std::string> names;
  for (const KindSpec& kind : tx.rulebook().vocabulary.kinds()) {
    if (fold(text) == kind.kind || fold(text) == kind.folder) return &kind;
    names.emplace_back(kind.kind);
  }
  return fail("unknown_kind", "\"{}\" is no kind of card.{} Begin with venue, prop or scene.",
              shorten(text, 40), did_you_mean(shorten(text, 40), names));
}

Vetted vet_card(Transaction& tx, const Submission& submission) {
  const auto kind = kind_called(tx, submission.kind);
  if (!kind) return {.problems = {{kind.error().code, "", kind.error().message}}};
  const bool proposal = submission.proposal || open_fields((*kind)->kind).empty();
  return Vet(tx, submission.author, **kind, proposal).judge(submission.card);
}

Reply refuse_card(const Vetted& vetted) {
  const CardProblem& first = vetted.problems.front();
  Reply reply = refuse({first.code, in_a_sentence(first)});
  for (const CardProblem& each : std::span(vetted.problems).subspan(1))
    reply.text.push_back(in_a_sentence(each));
  return reply.with(ProblemsData{vetted.problems});
}

Reply with_problems(Reply reply, const CardProblems& problems) {
  for (const CardProblem& each : problems) reply.text.push_back(in_a_sentence(each));
  return reply.with(ProblemsData{problems});
}

}  // namespace labyrinth::workshop
