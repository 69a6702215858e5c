#include "game/workshop/drafts.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/lone_card.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/character.hpp"
#include "game/combat/combat_cards.hpp"
#include "game/combat/fray.hpp"
#include "game/doors/chart.hpp"
#include "game/journal/entries.hpp"
#include "game/props/prop.hpp"
#include "game/scenes/player_scenes.hpp"
#include "game/towns/errands.hpp"
#include "game/towns/person_card.hpp"
#include "game/workshop/card_text.hpp"
#include "game/workshop/pen.hpp"
#include "game/workshop/verbs.hpp"

namespace labyrinth::workshop {
namespace {

constexpr std::string_view journal_prefix = "journal ";

struct Amend {
  static constexpr std::string_view verb = "amend";
  std::optional<std::string> field;
  std::optional<std::string> text;
};
LABYRINTH_FIELDS(Amend, field, text)

struct PublishDraft {
  static constexpr std::string_view verb = "publish";
};
LABYRINTH_NO_FIELDS(PublishDraft)

struct DraftData {
  std::string kind;
  Value card;
};
LABYRINTH_FIELDS(DraftData, kind, card)

struct SeenCard {
  std::string_view kind;
  const Card* card;
};

/// What is at hand comes first.
std::vector<SeenCard> cards_seen(Transaction& tx, const Agent& agent) {
  std::vector<SeenCard> seen;
  const auto add = [&](std::string_view kind, const CardId& id) {
    const Card* card = tx.cards().find(kind, id);
    if (card && std::ranges::find(seen, card, &SeenCard::card) == seen.end())
      seen.push_back({kind, card});
  };
  add(VenueCard::kind, agent.venue);
  for (const Prop* prop : lying_in(tx, agent.place)) add(PropCard::kind, prop->card);
  for (const Prop* prop : carried_by(tx, agent.id)) add(PropCard::kind, prop->card);
  for (const auto& scene : progress_of(tx, agent.id).completed) add(SceneCard::kind, scene);
  for (const auto& venue : tx.get<Chart>(agent.id).visited) add(VenueCard::kind, venue);
  for (const auto& lore : tx.get<Character>(agent.id).lore) add(LoreCard::kind, lore);
  for (const auto& trait : tx.get<Character>(agent.id).traits) add(TraitCard::kind, trait);
  if (const auto* errands = tx.find<Errands>(agent.id)) {
    for (const auto& person : errands->met) add(PersonCard::kind, person);
  }
  if (const auto* bestiary = tx.find<Bestiary>(agent.id)) {
    for (const auto& [creature, count] : bestiary->slain) add(CreatureCard::kind, creature);
  }
  return seen;
}

/// Leaves out what its new author could not publish, and what would tell how it is found.
void fit_for_player(Transaction& tx, std::string_view kind, Value& fields) {
  auto open = open_fields(kind);
  for (const auto* secret : {"when", "channel", "exits", "role", "venue", "discovery", "on_enter",
                             "on_use", "repeat", "type", "count", "browsable", "consumed"}) {
    std::erase(open, secret);
  }
  if (kind == SceneCard::kind) std::erase(open, "description");
  if (open.empty()) open = {"name", "description", "icon", "glyph", "color"};
  // Exits are numbered among a layout's doors, so they stay as doors.
  if (const auto exits = static_cast<int64_t>(fields["exits"].size()); exits > 0) {
    const auto* doors = fields["doors"].as<int64_t>();
    fields.set("doors", exits + (doors ? *doors : VenueCard{}.doors));
  }
  std::erase_if(*fields.as<Value::Object>(),
                [&](const Value::Member& each) { return !contains(open, each.key); });
  if (const auto* tags = fields["tags"].as<Value::Array>()) {
    Value::Array kept = *tags;
    std::erase_if(kept, [&](const Value& tag) { return !contains(open_tags(tx), tag.text()); });
    kept.empty() ? fields.erase("tags") : void(fields.set("tags", std::move(kept)));
  }
}

CardDraft draft_from(Transaction& tx, const SeenCard& seen) {
  Value fields = fields_of_card(*tx.rulebook().vocabulary.kind(seen.kind), *seen.card);
  fields.erase("id");
  fit_for_player(tx, seen.kind, fields);
  fields.set("name", fmt::format("{} {}", seen.card->name,
                                 seen.kind == PropCard::kind ? "replica" : "Revisited"));
  return {tx.sender(), std::string(seen.kind), std::move(fields), seen.card->origin.author};
}

CardDraft draft_from(const Writing& writing) {
  Value fields = writing.latest().fields;
  fields.set("id", writing.id.text);
  return {writing.author, writing.card_kind, std::move(fields)};
}

/// A place or a picture becomes a venue, and anything else a scene that tells of it.
CardDraft draft_from(const AgentId& author, const JournalPage& page) {
  constexpr std::string_view ink_signs = "\\{}[]|#/<>-=~*+";
  Value fields = Value::Object{{"name", page.title + " Remembered"}};
  if (page.section == JournalSection::places || page.section == JournalSection::pictures) {
    fields.set("description", page.text);
    return {author, std::string(VenueCard::kind), std::move(fields)};
  }
  std::string story;
  for (const char letter : page.text)
    story += ink_signs.contains(letter) ? std::string{'\\', letter} : std::string{letter};
  fields.set("content",
             story + "\n* [Think it over] You will remember this.\n* [Walk on] It keeps.");
  return {author, std::string(SceneCard::kind), std::move(fields)};
}

void offer_to_derive(Transaction& /*tx*/, ShowingJournalPage& showing) {
  showing.reply.offer("Make a card of it", Derive{std::string(journal_prefix) + showing.page.key});
}

Reply show_draft(Transaction& tx, const CardDraft& draft) {
  const auto vetted = vet_on_budget(tx, {draft.id, draft.card_kind, draft.fields});
  if (!vetted) return refuse(vetted.error());
  Reply reply{.title = "Your draft " + draft.card_kind, .fields = rows_of_card(tx, draft.fields)};
  reply.say(
      "Change a field, as in: amend name The Tea Shed. With no value, the field is left out.");
  if (vetted->is_sound()) reply.offer("Publish it", PublishDraft{});
  return with_problems(std::move(reply), vetted->problems)
      .with(DraftData{draft.card_kind, draft.fields});
}

Reply offer_models(const std::vector<SeenCard>& seen) {
  constexpr size_t most_offered = 5;
  Reply reply{.title = "Make a card from…"};
  reply.say("Anything that you have seen will do: derive NAME. You get a draft to make your own.");
  for (const auto& [kind, card] : std::span(seen).first(std::min(seen.size(), most_offered)))
    reply.offer(capitalize(card->name), Derive{fmt::format("{}:{}", kind, card->id.text)});
  return reply;
}

Reply derive_card(Transaction& tx, const Agent& agent, const Derive& args) {
  const auto seen = cards_seen(tx, agent);
  if (!args.thing) return offer_models(seen);
  const std::string& thing = *args.thing;
  if (const auto own = find_own_writing(tx, agent.id, thing))
    return show_draft(tx, tx.put(draft_from(**own)));
  std::vector<std::string> names;
  for (const SeenCard& each : seen) {
    const bool is_here = fold(thing) == "here" && each.card->id == agent.venue;
    if (is_here || goes_by(*each.card, thing) ||
        thing == fmt::format("{}:{}", each.kind, each.card->id.text)) {
      return show_draft(tx, tx.put(draft_from(tx, each)));
    }
    names.push_back(each.card->name);
  }
  const auto entry = thing.substr(thing.starts_with(journal_prefix) ? journal_prefix.size() : 0);
  if (const auto page = find_journal_page(tx, agent.id, entry))
    return show_draft(tx, tx.put(draft_from(agent.id, *page)));
  return refuse("unknown_card", "You have seen nothing called \"{}\".{}", thing,
                did_you_mean(thing, names))
      .offer("What can I start from?", Derive{});
}

/// With none, the card that the author wrote last is taken up again.
Result<CardDraft> draft_in_hand(Transaction& tx) {
  if (const auto* draft = tx.find<CardDraft>(tx.sender())) return *draft;
  const auto own = writings_by(tx, tx.sender());
  if (own.empty())
    return fail("no_draft", "You have no draft. \"derive\" makes one from anything you have seen.");
  return draft_from(
      **std::ranges::max_element(own, {}, [](const Writing* each) { return each->latest().at; }));
}

Reply amend_draft(Transaction& tx, const Amend& args) {
  auto draft = draft_in_hand(tx);
  if (!draft) return refuse(draft.error()).offer("Start from something here", Derive{});
  if (!args.field) return show_draft(tx, *draft);
  const auto kind = kind_called(tx, draft->card_kind);
  if (!kind) return refuse(kind.error());
  const FieldType* field = field_called(**kind, *args.field);
  if (!field) {
    return refuse("bad_arguments", "A {} has no field \"{}\".{}", draft->card_kind,
                  shorten(*args.field, 40),
                  did_you_mean(shorten(*args.field, 40), open_fields(draft->card_kind)));
  }
  draft->fields.erase(field->name);
  if (args.text) draft->fields.set(field->name, value_for(*field, unwrap_message(*args.text)));
  if (const auto fits = parse_card(**kind, draft->fields); !fits)
    return refuse("too_long", "{}.", capitalize(fits.error().message));
  return show_draft(tx, tx.put(std::move(*draft)));
}

Reply publish_draft(Transaction& tx, const PublishDraft& /*args*/) {
  const auto* draft = tx.find<CardDraft>(tx.sender());
  if (!draft)
    return refuse("no_draft", "You have no draft to publish.").offer("Write a card", Pen{});
  Reply reply = submit_card(tx, {draft->id, draft->card_kind, draft->fields});
  tx.erase<CardDraft>(tx.sender());
  return reply;
}

std::string in_a_row(const Value& value) {
  if (value.as<std::string>()) return std::string(value.text());
  if (!value.at(0).as<std::string>()) return to_json(value);
  std::vector<std::string> items;
  for (const Value& item : *value.as<Value::Array>()) items.push_back(in_a_row(item));
  return join(items, ", ");
}

void scrub_draft(Transaction& tx, CardDraft& draft, const Redaction& redaction) {
  if (draft.model_by == redaction.account) tx.erase<CardDraft>(draft.id);
}

}  // namespace

std::vector<ReplyField> rows_of_card(Transaction& tx, const Value& fields) {
  std::vector<ReplyField> rows;
  for (const auto& [field, value] : *fields.as<Value::Object>()) {
    if (field == "id") continue;
    const auto* venue = field == "venue" ? tx.cards().find<VenueCard>(value.text()) : nullptr;
    rows.push_back({field, printable(venue ? venue->name : in_a_row(value))});
  }
  return rows;
}

void add_drafts(Rulebook& rulebook) {
  rulebook.add_record<CardDraft>();
  rulebook.listen(offer_to_derive);
  add_scrub<CardDraft, scrub_draft>(rulebook);
  rulebook.add_verb(
      {.help = "Draft a card from something that you have seen, or take up one of your own.",
       .completes = {"prop"}},
      derive_card);
  rulebook.add_verb({.help = "Change one field of your draft, or of the card that you wrote last.",
                     .verbatim = true},
                    amend_draft);
  rulebook.add_verb({.help = "Put your draft into the world."}, publish_draft);
}

}  // namespace labyrinth::workshop
