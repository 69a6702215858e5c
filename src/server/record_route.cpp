#include "server/record_route.hpp"

#include "base/json.hpp"
#include "game/tower/records.hpp"
#include "server/responses.hpp"

namespace labyrinth {
namespace {

Result<Value> public_record(const std::string& id, Transaction& tx) {
  const bool may_be_an_id = id.size() <= 64 && id.find_first_not_of("0123456789abcdef") == id.npos;
  const auto* record = may_be_an_id ? tx.find<climbing::ClimbRecord>(id) : nullptr;
  if (!record) return fail("not_found", "No climb has that record, or it is no longer kept.");
  return climbing::present_record(tx, *record).data["record"];
}

void answer_with_record(const CallPtr& call, const Result<Value>& record) {
  if (!record) return call->refuse(record.error());
  call->respond(json_response(200, to_json(*record)));
}

}  // namespace

Route record_route(LiveWorld& world, RateLimit& limit) {
  return {.method = "GET",
          .path = "/api/v1/records",
          .operation = "readRecord",
          .summary = "The record of a finished climb",
          .fields = {{"id", true, "From `data.record` or `data.scores`."}},
          .handler = [&world, &limit](const CallPtr& call) {
            if (!call->within(limit, call->address)) return;
            world.ask<Value>(std::bind_front(public_record, call->text("id")),
                             std::bind_front(answer_with_record, call));
          }};
}

}  // namespace labyrinth
