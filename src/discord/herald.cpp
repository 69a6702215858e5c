#include "discord/herald.hpp"

#include "discord/markdown.hpp"
#include "game/chat/member.hpp"

namespace labyrinth::discord {
namespace {

std::optional<std::string_view> subject_of(const Notice& notice, std::string_view prefix) {
  if (!notice.channel.starts_with(prefix)) return std::nullopt;
  return std::string_view(notice.channel).substr(prefix.size());
}

const Community* community_of(Transaction& tx, const AgentId& agent) {
  const auto* account = tx.find<Account>(agent);
  return account ? tx.find<Community>(account->community) : nullptr;
}

class Herald {
 public:
  explicit Herald(Transaction& tx) : tx_(tx) {}

  void route(const Notice& notice) {
    if (const auto place = subject_of(notice, channel_of(PlaceId()))) {
      relay(notice, PlaceId(*place));
    } else if (const auto agent = subject_of(notice, channel_of(AgentId()))) {
      ping(AgentId(*agent));
    } else if (const auto id = subject_of(notice, channel_of(Community()))) {
      if (const auto* community = tx_.find<Community>(*id)) proclaim(notice, *community);
    } else {
      for (const auto* each : tx_.query(Community::everywhere, {}, {.limit = max_query_limit})) {
        proclaim(notice, *each);
      }
    }
  }

  std::vector<Delivery> deliveries;

 private:
  void add(const Destination& where, std::string_view lead, std::string_view text,
           const std::string& alias = {}) {
    for (const std::string& piece : escaped_pieces(text, Post::longest - length_of(lead))) {
      deliveries.push_back({where, {std::string(lead) + piece, alias}});
    }
  }

  void relay(const Notice& notice, const PlaceId& place) {
    const auto present = agents_in(tx_, place);
    // A scene's last passage may have emptied the place.
    const auto* venue =
        tx_.cards().find<VenueCard>(present.empty() ? place.text : present.front()->venue.text);
    if (!venue) return;
    std::set<const Community*> communities;
    if (notice.agent) communities.insert(community_of(tx_, *notice.agent));
    for (const Agent* agent : present) communities.insert(community_of(tx_, agent->id));
    for (const Community* community : communities) {
      const auto thread = community ? thread_for(*community, *venue) : std::nullopt;
      if (!thread) continue;
      if (!notice.said || !notice.name) {
        add(*thread, "> ", notice.text);
      } else if (notice.agent) {
        add(*thread, "**" + escape(label_of(*notice.name, 60)) + ":** ", *notice.said);
      } else {
        add(*thread, "", *notice.said, alias_of(*notice.name));
      }
    }
  }

  void proclaim(const Notice& notice, const Community& community) {
    if (community.news_channel.empty()) return;
    add({snowflake_in(community.id), community.news_channel}, "✦ ", notice.text);
  }

  // What happened is for their eyes alone.
  void ping(const AgentId& agent) {
    const auto* member = tx_.find<ChatMember>(agent);
    const Community* community = member && member->pings ? community_of(tx_, agent) : nullptr;
    if (!community || community->news_channel.empty()) return;
    const std::string user = snowflake_in(member->identity);
    deliveries.push_back(
        {{snowflake_in(community->id), community->news_channel},
         {.markdown = fmt::format("<@{}>, something has befallen you. `/look` will tell.", user),
          .ping = user}});
  }

  Transaction& tx_;
};

}  // namespace

bool is_for_discord(const Notice& notice) {
  if (subject_of(notice, channel_of(PlaceId()))) {
    return notice.kind == NoticeKind::speech || notice.kind == NoticeKind::scene;
  }
  if (subject_of(notice, channel_of(AgentId()))) return notice.kind == NoticeKind::tidings;
  return notice.channel == world_channel || subject_of(notice, channel_of(Community()));
}

std::vector<Delivery> deliveries_of(Transaction& tx, const std::vector<Notice>& notices) {
  Herald herald(tx);
  for (const Notice& notice : notices) herald.route(notice);
  return std::move(herald.deliveries);
}

}  // namespace labyrinth::discord
