#include "discord/role_keeper.hpp"

namespace labyrinth::discord {
namespace {

constexpr Duration sweep_period = std::chrono::seconds(30);
constexpr Duration rest_after_refusal = std::chrono::minutes(5);
constexpr int unknown_role = 10011;

std::string refusal_key(const ChatRole& role) {
  return snowflake_in(role.community) + '/' + role.role;
}

}  // namespace

RoleKeeper::RoleKeeper(net::EventLoop& loop, Rest& rest, LiveWorld& world, Troubles& troubles)
    : loop_(loop),
      rest_(rest),
      world_(world),
      troubles_(troubles),
      regular_(loop.every(sweep_period, [this] { sweep(); })) {}

std::vector<RoleKeeper::Errand> RoleKeeper::errands_due(Transaction& tx) {
  std::vector<Errand> errands;
  for (const auto* member : tx.query(ChatMember::owed_roles, {}, {.limit = max_query_limit})) {
    for (const RoleChange& change : role_changes(tx, *member)) {
      errands.push_back({member->id, snowflake_in(member->identity), change});
    }
    review_roles(tx, member->id);
  }
  return errands;
}

void RoleKeeper::sweep() {
  if (std::exchange(sweeping_, true)) return;
  soon_ = loop_.after(Duration(100), [this] {
    sweeping_ = false;
    std::erase_if(refused_until_, [](const auto& each) { return each.second < steady_now(); });
    world_.ask<std::vector<Errand>>(
        errands_due, [this](const Result<std::vector<Errand>>& errands) {
          if (!errands) return;
          std::map<std::string, std::deque<Errand>> fresh;
          for (const Errand& errand : *errands) {
            const std::string guild = snowflake_in(errand.change.role.community);
            if (!under_way_.contains(guild)) fresh[guild].push_back(errand);
          }
          for (auto& [guild, queue] : fresh) {
            under_way_[guild] = std::move(queue);
            begin(guild);
          }
        });
  });
}

void RoleKeeper::nudge(const std::string& guild) {
  const auto is_here = [&](const auto& each) { return each.first.starts_with(guild + '/'); };
  if (std::erase_if(refused_until_, is_here) > 0) sweep();
}

void RoleKeeper::begin(const std::string& guild) {
  auto& queue = under_way_.at(guild);
  std::erase_if(queue, [this](const Errand& errand) {
    return refused_until_.contains(refusal_key(errand.change.role));
  });
  if (queue.empty()) {
    under_way_.erase(guild);
    return;
  }
  const Errand& errand = queue.front();
  rest_.send({.method = errand.change.grant ? "PUT" : "DELETE",
              .path = fmt::format("/guilds/{}/members/{}/roles/{}", guild, errand.user,
                                  errand.change.role.role)},
             [this, guild, errand](const RestAnswer& answer) { on_answer(guild, errand, answer); });
}

void RoleKeeper::on_answer(const std::string& guild, const Errand& errand,
                           const RestAnswer& answer) {
  const ChatRole& role = errand.change.role;
  const auto go_on = [this, guild] {
    auto& queue = under_way_.at(guild);
    queue.pop_front();
    // More may have fallen due while this server's were under way.
    if (queue.empty()) sweep();
    begin(guild);
  };
  // A member who has left the server has nothing to be given or to lose.
  if (answer.ok() || answer.status == 404) {
    troubles_.clear(guild, role.role);
    return world_.run(
        [errand, is_deleted = answer.code() == unknown_role](Transaction& tx) {
          const ChatRole& gone = errand.change.role;
          if (const auto* community = is_deleted ? tx.find<Community>(gone.community) : nullptr) {
            std::erase_if(tx.edit(*community).roles,
                          [&](const AllowedRole& each) { return each.role == gone.role; });
          }
          note_role_changed(tx, errand.agent, errand.change);
          return Reply{};
        },
        [this, go_on, key = refusal_key(role)](const Reply& reply) {
          if (!reply.ok) refused_until_[key] = steady_now() + sweep_period;
          go_on();
        });
  }
  refused_until_[refusal_key(role)] =
      steady_now() + (answer.is_passing() ? sweep_period / 2 : rest_after_refusal);
  if (!answer.is_passing()) {
    troubles_.note(guild, role.role,
                   fmt::format("The bot cannot grant or remove <@&{}>. Give it Manage Roles, and "
                               "drag its own role above that one.",
                               role.role));
  }
  go_on();
}

}  // namespace labyrinth::discord
