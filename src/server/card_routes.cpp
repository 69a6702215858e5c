#include "server/card_routes.hpp"

#include "base/base64.hpp"
#include "base/json.hpp"
#include "cards/schema.hpp"
#include "game/workshop/exporting.hpp"
#include "server/responses.hpp"

namespace labyrinth {
namespace {

void answer_with_deck(const CallPtr& call, Result<workshop::ExportedDeck> deck) {
  if (!deck) return call->refuse(deck.error());
  call->respond({200,
                 {{"Content-Type", "application/zip"},
                  {"Cache-Control", "no-store"},
                  {"Content-Disposition", R"(attachment; filename="cards.zip")"}},
                 from_base64(deck->zip).value_or("")});
}

}  // namespace

std::vector<Route> card_routes(LiveWorld& world, RateLimit& limit) {
  return {{.method = "GET",
           .path = "/api/v1/schemas",
           .operation = "describeCards",
           .summary = "The JSON Schema of every kind of card, by kind",
           .handler = [schemas =
                           to_json(all_card_schemas(world.engine().setting().rulebook.vocabulary))](
                          const CallPtr& call) { call->respond(json_response(200, schemas)); }},
          {.method = "GET",
           .path = workshop::deck_path,
           .operation = "fetchDeck",
           .summary = "A player's cards as a zip, at the link that `export` gives",
           .fields = {{.name = "of", .help = "The account's id"},
                      {.name = "key", .help = "From `export`"}},
           .answer_type = "application/zip",
           .handler = [&world, &limit](const CallPtr& call) {
             if (!call->within(limit, call->address)) return;
             world.ask<workshop::ExportedDeck>(
                 [call](Transaction& tx) {
                   return workshop::deck_at_link(tx, AgentId(call->text("of")), call->text("key"));
                 },
                 std::bind_front(answer_with_deck, call));
           }}};
}

}  // namespace labyrinth
