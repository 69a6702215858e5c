#include "discord/venue_threads.hpp"

#include "discord/markdown.hpp"

namespace labyrinth::discord {
namespace {

constexpr int public_thread = 11;
constexpr int minutes_until_archived = 1440;
constexpr size_t most_verified = 100'000;

std::string thread_name(const Destination& where) {
  return label_of(where.venue_name, 100);
}

}  // namespace

std::optional<Destination> thread_for(const Community& community, const VenueCard& venue) {
  if (community.venue_channel.empty() || venue.personal) return std::nullopt;
  return Destination{snowflake_in(community.id), community.venue_channel, venue.id, venue.name};
}

void VenueThreads::find(const Destination& where, Found found) {
  if (const auto known = verified_.find(where.key()); known != verified_.end()) {
    return found(known->second);
  }
  auto& waiting = waiting_[where.key()];
  waiting.push_back(std::move(found));
  if (waiting.size() > 1) return;
  world_.ask<std::string>(
      [key = where.key()](Transaction& tx) {
        const auto* stored = tx.find<VenueThread>(key);
        return stored ? stored->thread : "";
      },
      [this, where](const Result<std::string>& stored) {
        if (stored.value_or("").empty()) return adopt_or_make(where);
        verify(where, *stored);
      });
}

void VenueThreads::doubt(const std::string& thread) {
  std::erase_if(verified_, [&](const auto& known) { return known.second == thread; });
}

void VenueThreads::verify(const Destination& where, const std::string& thread) {
  rest_.send({.path = "/channels/" + thread}, [this, where, thread](const RestAnswer& answer) {
    if (answer.ok()) return settle(where, thread);
    if (answer.status == 404) return adopt_or_make(where);
    settle(where, std::unexpected(answer));
  });
}

// Making a thread cannot safely be tried twice, so each try first looks for what the last one left.
void VenueThreads::adopt_or_make(const Destination& where) {
  rest_.send({.path = "/guilds/" + where.guild + "/threads/active"},
             [this, where](const RestAnswer& answer) {
               if (!answer.ok()) return settle(where, std::unexpected(answer));
               for (const Value& thread : items_of(answer.body["threads"])) {
                 if (thread["parent_id"].text() == where.channel &&
                     thread["owner_id"].text() == application_.bot_user &&
                     thread["name"].text() == thread_name(where)) {
                   return store(where, snowflake_of(thread["id"]));
                 }
               }
               make(where);
             });
}

void VenueThreads::make(const Destination& where) {
  rest_.send({.method = "POST",
              .path = "/channels/" + where.channel + "/threads",
              .body = Object{{"name", thread_name(where)},
                             {"type", public_thread},
                             {"auto_archive_duration", minutes_until_archived}},
              .tries = 1},
             [this, where](const RestAnswer& answer) {
               if (!answer.ok()) return settle(where, std::unexpected(answer));
               store(where, snowflake_of(answer.body["id"]));
             });
}

void VenueThreads::store(const Destination& where, const std::string& thread) {
  world_.run(
      [record = VenueThread{where.key(), thread}](Transaction& tx) {
        tx.put(record);
        return Reply{};
      },
      [this, where, thread](const Reply& /*reply*/) { settle(where, thread); });
}

void VenueThreads::settle(const Destination& where,
                          const std::expected<std::string, RestAnswer>& thread) {
  if (verified_.size() >= most_verified) verified_.clear();
  if (thread) verified_[where.key()] = *thread;
  const auto waiting = waiting_.extract(where.key());
  for (const Found& found : waiting.mapped()) found(thread);
}

}  // namespace labyrinth::discord
