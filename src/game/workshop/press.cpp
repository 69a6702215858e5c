#include "game/workshop/press.hpp"

#include "base/json.hpp"
#include "base/lists.hpp"
#include "cards/lone_card.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth::workshop {
namespace {

constexpr size_t most_recent = 32;

struct PrintedCard {
  uint64_t fingerprint = 0;
  const KindSpec* kind = nullptr;
  std::shared_ptr<const Card> card;   ///< Null if this release cannot read it.
  std::shared_ptr<const Value> json;  ///< Only of a trusted one, which is checked at each printing.
};

struct StoredEdition : Edition {
  std::shared_ptr<const Catalogue> decks;
  int reloads = 0;
  uint64_t sum = 0;
  std::map<CardId, PrintedCard> printed;
};

uint64_t fingerprint_of(const Writing* writing) {
  const CardVersion* version = writing ? writing->printed() : nullptr;
  if (!version) return 0;
  return Dice::seeded(fmt::format("{} {} {} {}", writing->id.text, writing->proposal,
                                  to_json(version->handle), to_json(version->fields)))
      .next();
}

PrintedCard print_card(Transaction& tx, const Writing& writing, uint64_t fingerprint) {
  const Vocabulary& vocabulary = tx.rulebook().vocabulary;
  PrintedCard printed{fingerprint, vocabulary.kind(writing.card_kind)};
  if (!printed.kind) return printed;
  const CardVersion& version = *writing.printed();
  const Value json = complete_card(writing.id, writing.card_kind, version.fields);
  printed.card = read_lone_card(vocabulary, *printed.kind, json,
                                origin_of(writing.author, version.handle, writing.proposal))
                     .card;
  if (writing.proposal) printed.json = std::make_shared<const Value>(json);
  return printed;
}

void reread(Transaction& tx, StoredEdition& edition, const CardId& id) {
  const auto* writing = tx.find<Writing>(id);
  const uint64_t fingerprint = fingerprint_of(writing);
  PrintedCard& printed = edition.printed[id];
  edition.sum ^= printed.fingerprint ^ fingerprint;
  if (fingerprint == 0) {
    edition.printed.erase(id);
  } else if (fingerprint != printed.fingerprint) {
    printed = print_card(tx, *writing, fingerprint);
  }
}

/// For a node that has just started, or has fallen far behind.
void reread_all(Transaction& tx, StoredEdition& edition) {
  std::set<CardId> ids;
  for (const auto& [id, printed] : edition.printed) ids.insert(id);
  for (Range range{.limit = max_query_limit};;) {
    const auto page = tx.query(Writing::in_print, {}, range);
    for (const Writing* writing : page) ids.insert(writing->id);
    if (page.size() < range.limit) break;
    range.from = page.back()->id.text;
  }
  for (const CardId& id : ids) reread(tx, edition, id);
}

/// The rules take a trusted card's references for granted, so one that has lost any sleeps.
std::shared_ptr<const Catalogue> bind_cards(const Vocabulary& vocabulary,
                                            const StoredEdition& edition) {
  std::vector<const PrintedCard*> awake;
  for (const auto& [id, printed] : edition.printed) {
    if (printed.card) awake.push_back(&printed);
  }
  for (;;) {
    Catalogue::Additions additions;
    for (const PrintedCard* each : awake)
      additions[std::string(each->kind->kind)].push_back(each->card);
    auto cards = edition.decks->with(additions);
    const auto is_unsound = [&](const PrintedCard* each) {
      return each->json &&
             !read_lone_card(vocabulary, *each->kind, *each->json, each->card->origin, cards.get())
                  .card;
    };
    if (std::erase_if(awake, is_unsound) == 0) return cards;
  }
}

/// Decks that cannot be read leave a node with those that it had.
void update_decks(const Setting& setting, const Imprint& imprint, StoredEdition& edition) {
  const bool as_opened = !edition.decks && imprint.switches.empty();
  if (!edition.decks) edition.decks = setting.catalogue;
  if (std::exchange(edition.reloads, imprint.reloads) == imprint.reloads || as_opened) return;
  if (imprint.decks) {
    edition.decks = imprint.decks;
  } else if (setting.load_decks) {
    edition.decks = setting.load_decks(imprint.switches).value_or(edition.decks);
  }
}

void print_edition(Transaction& tx, Printing& printing) {
  static const Imprint unchanged;
  const auto* stored = tx.find<Imprint>(Imprint::only);
  const Imprint& imprint = stored ? *stored : unchanged;
  const auto* last = static_cast<const StoredEdition*>(printing.edition.get());
  if (last && last->sum == imprint.sum && last->reloads == imprint.reloads) return;

  auto edition = std::make_shared<StoredEdition>(last ? *last : StoredEdition{});
  update_decks(tx.setting(), imprint, *edition);
  for (const CardId& id : imprint.recent) reread(tx, *edition, id);
  // On a shared store the sum may still differ. The commit then conflicts, and this runs again.
  if (edition->sum != imprint.sum) reread_all(tx, *edition);
  edition->cards = bind_cards(tx.rulebook().vocabulary, *edition);
  printing.edition = std::move(edition);
}

void note_change(Transaction& tx, const CardId& id, uint64_t difference) {
  if (difference == 0) return;
  auto& imprint = tx.open<Imprint>(Imprint::only);
  imprint.sum ^= difference;
  std::erase(imprint.recent, id);
  imprint.recent.push_back(id);
  keep_last(imprint.recent, most_recent);
  tx.refresh_cards();
}

void audit_imprint(Transaction& tx, const Imprint& imprint, Findings& findings) {
  StoredEdition edition;
  reread_all(tx, edition);
  if (edition.sum != imprint.sum) findings.emplace_back("does not add up to the stored cards");
}

void audit_writing(Transaction& /*tx*/, const Writing& writing, Findings& findings) {
  for (const int number : {writing.live, writing.pending}) {
    if (number != 0 && !writing.version(number))
      findings.push_back(fmt::format("has lost its version {}", number));
  }
}

}  // namespace

Origin origin_of(const AgentId& author, std::string_view handle, bool trusted) {
  return {.trust = trusted ? Trust::host : Trust::player,
          .author = author,
          .handle = std::string(handle)};
}

Value complete_card(const CardId& id, std::string_view kind, Value fields) {
  fields.set("id", id.text);
  if (kind != VenueCard::kind || fields.find("channel") || fields.find("roomset")) return fields;
  Value::Array tags{Value("anywhere")};
  if (const auto* own = fields["tags"].as<Value::Array>()) {
    tags.insert(tags.begin(), own->begin(), own->end());
  } else if (!fields["tags"].is_null()) {
    tags.insert(tags.begin(), fields["tags"]);
  }
  fields.set("tags", std::move(tags));
  return fields;
}

void store_writing(Transaction& tx, Writing writing) {
  const uint64_t before = fingerprint_of(tx.find<Writing>(writing.id));
  const Writing& stored = tx.put(std::move(writing));
  note_change(tx, stored.id, before ^ fingerprint_of(&stored));
}

void erase_writing(Transaction& tx, const CardId& id) {
  const uint64_t before = fingerprint_of(tx.find<Writing>(id));
  tx.erase<Writing>(id);
  note_change(tx, id, before);
}

void add_press(Rulebook& rulebook) {
  rulebook.add_audit(audit_imprint);
  rulebook.add_audit(audit_writing);
  rulebook.listen(print_edition);
}

}  // namespace labyrinth::workshop
