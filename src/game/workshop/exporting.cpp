#include "game/workshop/exporting.hpp"

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/deck_files.hpp"
#include "cards/lone_card.hpp"
#include "cards/pretty_json.hpp"
#include "game/places/block_card.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/workshop/press.hpp"
#include "game/workshop/verbs.hpp"

namespace labyrinth::workshop {
namespace {

constexpr Duration link_period = std::chrono::hours(1);

struct ExportData {
  ExportedDeck deck;
};
LABYRINTH_FIELDS(ExportData, deck)

std::string deck_name_of(const Account& author) {
  return slug(author.name) + "-cards";
}

class DeckWriter {
 public:
  DeckWriter(Transaction& tx, const std::vector<const Writing*>& writings) : tx_(tx) {
    std::set<std::string> taken;
    for (const Writing* each : writings) {
      const CardVersion& latest = each->latest();
      std::string id = slug(latest.handle.empty() ? latest.name : latest.handle);
      while (id.empty() || !taken.insert(each->card_kind + '/' + id).second)
        id += id.empty() ? "card" : "-again";
      ids_[each->id.text] = std::move(id);
    }
  }

  void add(const Writing& writing, const KindSpec& kind) {
    const std::string& id = ids_.at(writing.id.text);
    Value card = complete_card(writing.id, kind.kind, writing.latest().fields);
    rename_references(card);
    if (card["venue"].text().starts_with('@')) card.erase("venue");
    if (kind.kind == SceneCard::kind) {
      files_[fmt::format("{}/{}.ink", kind.folder, id)] =
          std::string(card["content"].text()) + '\n';
      card.erase("content");
      card.set("file", id + ".ink");
    }
    add_blocks(card["layout"]["key"]);
    files_[fmt::format("{}/{}.json", kind.folder, id)] = to_pretty_json(card);
  }

  DeckFiles take() { return std::move(files_); }

 private:
  void rename_references(Value& value) {
    if (const auto known = ids_.find(std::string(value.text())); known != ids_.end()) {
      value = known->second;
    } else if (auto* items = value.as<Value::Array>()) {
      for (Value& item : *items) rename_references(item);
    } else if (auto* members = value.as<Value::Object>()) {
      for (auto& member : *members) rename_references(member.value);
    }
  }

  void add_blocks(const Value& key) {
    if (const auto* members = key.as<Value::Object>()) {
      for (const auto& member : *members) add_blocks(member.value);
    } else if (const auto* pile = key.as<Value::Array>()) {
      for (const Value& block : *pile) add_blocks(block);
    } else if (const auto* block = tx_.cards().find<BlockCard>(key.text())) {
      const KindSpec& kind = *tx_.rulebook().vocabulary.kind(BlockCard::kind);
      files_[fmt::format("{}/{}.json", kind.folder, slug(block->id))] =
          to_pretty_json(fields_of_card(kind, *block));
    }
  }

  Transaction& tx_;
  std::map<std::string, std::string> ids_;
  DeckFiles files_;
};

Result<DeckFiles> deck_of_author(Transaction& tx, const Account& author) {
  const Vocabulary& vocabulary = tx.rulebook().vocabulary;
  auto writings = writings_by(tx, author.id);
  std::erase_if(writings, [&](const Writing* each) {
    return !each->is_in_use() || !vocabulary.kind(each->card_kind);
  });
  if (writings.empty()) return fail("no_cards", "{} has no cards to export.", author.name);
  DeckWriter writer(tx, writings);
  for (const Writing* each : writings) writer.add(*each, *vocabulary.kind(each->card_kind));
  DeckFiles files = writer.take();
  files["deck.toml"] = fmt::format("name = {}\ndescription = {}\n", to_json(deck_name_of(author)),
                                   to_json(fmt::format("Cards penned by {}.", author.name)));
  return files;
}

/// It works in the period in which it is made, and in the next.
std::string link_key(Transaction& tx, const AgentId& author, Time at) {
  constexpr size_t bytes = 16;
  return to_hex(keyed_hash(tx.setting().secret, fmt::format("export/{}/{}", author.text,
                                                            (at + link_period) / link_period)),
                bytes);
}

Result<ExportedDeck> export_deck(Transaction& tx, const Account& author) {
  if (auto budget = check_ink_budget(tx, author.id); !budget)
    return std::unexpected(budget.error());
  auto files = deck_of_author(tx, author);
  auto zip = files ? zip_files(*files) : std::unexpected(files.error());
  if (!zip) return std::unexpected(zip.error());
  int64_t bytes = 0;
  for (const auto& [path, text] : *files) bytes += std::ssize(text);
  spend_ink_steps(tx, author.id, bytes * steps_per_source_byte);
  return ExportedDeck{deck_name_of(author), std::move(*files), to_base64(*zip)};
}

Reply export_cards(Transaction& tx, const Account& author, const Export& /*args*/) {
  constexpr size_t most_shown = 10;
  auto deck = export_deck(tx, author);
  if (!deck) return refuse(deck.error()).offer("Write a card", Pen{});
  Reply reply{.title = deck->name};
  reply.say("Your cards, as a deck of {} files that any world takes with --deck.",
            deck->files.size());
  if (const std::string& address = tx.setting().address; !address.empty()) {
    deck->link = fmt::format("{}{}?of={}&key={}", address, deck_path, author.id.text,
                             link_key(tx, author.id, tx.now()));
    reply.say("Fetch the zip within {}: {}", in_words(link_period), *deck->link);
  } else {
    for (const auto& [path, text] : deck->files) {
      if (reply.fields.size() < most_shown) reply.fields.push_back({path, printable(text)});
    }
  }
  return reply.with(ExportData{std::move(*deck)});
}

}  // namespace

Result<ExportedDeck> deck_at_link(Transaction& tx, const AgentId& author, std::string_view key) {
  const auto* account = tx.find<Account>(author);
  const auto is_its_key = [&](Time at) {
    return hash_of(key) == hash_of(link_key(tx, author, at));
  };
  if (!account || !(is_its_key(tx.now()) || is_its_key(tx.now() - link_period)))
    return fail("not_found", "This link has lapsed. Send \"export\" again.");
  return export_deck(tx, *account);
}

void add_export(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Get your cards as a deck that any world can load."}, export_cards);
}

}  // namespace labyrinth::workshop
