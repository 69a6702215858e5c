#include "game/tower/records.hpp"

#include "base/text.hpp"
#include "game/accounts/accounts.hpp"
#include "game/tower/beginning.hpp"

namespace labyrinth::climbing {
namespace {

struct ShowRecord {
  static constexpr std::string_view verb = "record";
  std::optional<std::string> id;
};
LABYRINTH_FIELDS(ShowRecord, id)

struct RecordSight {
  std::string id;
  std::string name;
  std::string tower;
  int score = 0;
  bool won = false;
  int depth = 0;
  int turns = 0;
  int kills = 0;
  std::string outcome;
  std::vector<std::string> route;
  std::vector<std::string> kit;
};
LABYRINTH_FIELDS(RecordSight, id, name, tower, score, won, depth, turns, kills, outcome, route, kit)

struct RecordData {
  RecordSight record;
};
LABYRINTH_FIELDS(RecordData, record)

struct ScoresData {
  std::string board;
  std::vector<RecordSight> scores;
};
LABYRINTH_FIELDS(ScoresData, board, scores)

RecordSight sight_of(Transaction& tx, const ClimbRecord& record) {
  return {record.id,      name_of(tx, record.agent),
          record.tower,   record.score,
          record.won,     record.depth,
          record.turns,   record.kills,
          record.outcome, record.route,
          record.kit};
}

Reply show_scores(Transaction& tx, const ShowScores& args) {
  constexpr size_t places = 10;
  constexpr size_t places_offered = 3;
  const std::string tower = main_tower(tx.cards()).text;
  const std::string asked = slug(args.board.value_or(tower));
  ScoresData data{asked == "dream" ? dream_board(tx) : asked == "tower" ? tower : asked};
  const bool of_dreams = data.board.starts_with("dream-");
  const auto* card = tx.cards().find<TowerCard>(data.board);
  if (!of_dreams && !card)
    return refuse("unknown_board",
                  "There is no such board. Try: scores tower, scores dream, or a past day's such "
                  "as scores dream-1");
  Reply reply{.title = of_dreams ? "The dream of day " + data.board.substr(data.board.find('-') + 1)
                                 : card->name};
  for (const auto* record : tx.query(ClimbRecord::by_board, data.board, {.limit = places})) {
    const RecordSight& shown = data.scores.emplace_back(sight_of(tx, *record));
    reply.say("{}. {}, {}: {}.", data.scores.size(), shown.name, shown.score, shown.outcome);
    if (data.scores.size() <= places_offered)
      reply.offer(fmt::format("{}. {}", data.scores.size(), shown.name), ShowRecord{shown.id});
  }
  if (data.scores.empty())
    reply.say("Nobody has finished a climb here yet. Any score at all would lead.");
  reply.offer(of_dreams ? "The Tower's scores" : "Today's dream",
              ShowScores{of_dreams ? "tower" : "dream"});
  return reply.with(data);
}

Reply show_record(Transaction& tx, const ShowRecord& args) {
  if (args.id) {
    const auto* record = tx.find<ClimbRecord>(*args.id);
    return record ? present_record(tx, *record)
                  : refuse("unknown_record", "No climb has that record. Try: scores");
  }
  const auto latest = tx.query(ClimbRecord::by_agent, tx.sender(), {.limit = 1});
  if (latest.empty())
    return refuse("unknown_record", "You have not finished a climb yet.").offer("Dream", Dream{});
  return present_record(tx, *latest.front());
}

}  // namespace

void ClimbRecord::list_in(Listings& listings) const {
  constexpr Time end_of_time{0xFFFF'FFFF'FFFF};
  constexpr int perfect = 9'999'999;
  listings.add(by_agent, agent, sortable(end_of_time - ended));
  if (!board.empty())
    listings.add(by_board, board, fmt::format("{:07}{}", perfect - score, sortable(ended)));
}

const ClimbRecord& keep_record(Transaction& tx, ClimbRecord record) {
  const auto kept =
      tx.query(ClimbRecord::by_agent, record.agent, {.limit = ClimbRecord::most_kept});
  // No two of an account's share a moment, so that the latest is always known.
  if (!kept.empty()) record.ended = std::max(record.ended, kept.front()->ended + Duration(1));
  if (kept.size() >= ClimbRecord::most_kept) {
    const std::span older(kept.begin() + ClimbRecord::most_kept / 2, kept.end());
    tx.erase<ClimbRecord>(
        std::string((*std::ranges::min_element(older, {}, &ClimbRecord::score))->id));
  }
  return tx.put(std::move(record));
}

Reply present_record(Transaction& tx, const ClimbRecord& record) {
  const RecordSight shown = sight_of(tx, record);
  Reply reply{.title = fmt::format("{} in {}", shown.name, shown.tower)};
  reply.say("{}, after {} turns. Score: {}.",
            shown.won ? fmt::format("Won, with the ending “{}”", shown.outcome) : shown.outcome,
            shown.turns, shown.score);
  reply.fields = {{"Route", join(shown.route, " → ")}, {"Felled", std::to_string(shown.kills)}};
  if (!shown.kit.empty()) reply.fields.push_back({"Kit", join(shown.kit, ", ")});
  reply.fields.push_back({"To share it", action("", ShowRecord{shown.id}).line});
  return reply.with(RecordData{shown});
}

void add_records(Rulebook& rulebook) {
  rulebook.add_record<ClimbRecord>();
  rulebook.add_verb({.help = "The best climbs: of the tower, or of today's dream."}, show_scores);
  rulebook.add_verb({.help = "The record of your last climb, or of anyone's by its id."},
                    show_record);
}

}  // namespace labyrinth::climbing
