#include "discord/bot.hpp"

#include <spdlog/spdlog.h>

#include <cstdio>

#include "base/lists.hpp"
#include "discord/gateway.hpp"
#include "discord/herald.hpp"
#include "discord/reception.hpp"
#include "discord/role_keeper.hpp"
#include "discord/slash_commands.hpp"

namespace labyrinth::discord {
namespace {

/// View channels, send messages, embed links, attach files, manage roles and webhooks, create
/// public threads and send messages in them.
constexpr uint64_t wanted_permissions = [] {
  uint64_t sum = 0;
  for (const int bit : {10, 11, 14, 15, 28, 29, 35, 38}) sum |= uint64_t{1} << bit;
  return sum;
}();

/// After these, something that was refused may be allowed.
constexpr std::string_view permission_events[] = {"CHANNEL_UPDATE", "THREAD_UPDATE",
                                                  "GUILD_ROLE_UPDATE", "GUILD_MEMBER_UPDATE"};

class Bot final : public Front {
 public:
  Bot(const Settings& settings, const FrontContext& context)
      : context_(context),
        rest_(context.loop, settings),
        gateway_(context.loop, rest_, settings.token),
        threads_(rest_, context.world, application_),
        outbox_(context.loop, rest_, threads_, troubles_, application_),
        roles_(context.loop, rest_, context.world, troubles_),
        reception_(context, rest_, application_, threads_, troubles_) {
    rest_.on_unauthorized = [this] {
      stop(
          "Discord does not accept DISCORD_TOKEN. Reset the token on the Bot page of the Developer "
          "Portal, and set the new one.");
    };
    gateway_.on_fatal = std::bind_front(&Bot::stop, this);
    gateway_.on_event = std::bind_front(&Bot::on_event, this);
    reception_.on_hosted = std::bind_front(&Bot::nudge, this);
    introduce();
  }

  void hear(const News& news) override {
    if (stopped_) return;
    std::vector<Notice> notices;
    for (const Notice& notice : news.notices) {
      if (notice.channel == roles_channel) roles_.sweep();
      if (is_for_discord(notice)) notices.push_back(notice);
    }
    if (notices.empty() || application_.id.empty()) return;
    ++routing_;
    context_.world.ask<std::vector<Delivery>>(
        [notices = std::move(notices)](Transaction& tx) { return deliveries_of(tx, notices); },
        [this](const Result<std::vector<Delivery>>& deliveries) {
          --routing_;
          if (!deliveries) return;
          for (const auto& [where, post] : *deliveries) {
            if (post.ping.empty() || pinged_.insert(post.ping).second) outbox_.post(where, post);
          }
        });
  }

  void take_share(NodeShare share) override { gateway_.take_share(share); }

  void write_metrics(MetricsText& out) const override {
    out.gauge("discord_shards", "Connections to Discord that are ready.",
              static_cast<double>(gateway_.ready_shards()));
    out.counter("discord_interactions_total", "Interactions received.", reception_.received());
    out.counter("discord_rate_limited_total", "Requests that got a 429.", rest_.rate_limited());
    out.counter("discord_dropped_posts_total", "Posts that were given up.", outbox_.dropped());
  }

  void drain() override { reception_.drain(); }

  bool is_idle() const override {
    return stopped_ ||
           (reception_.is_idle() && routing_ == 0 && outbox_.is_idle() && roles_.is_idle());
  }

  void close() override {
    stopped_ = true;
    retry_.cancel();
    gateway_.close();
  }

 private:
  void stop(const std::string& cause) {
    if (stopped_) return;
    close();
    if (!has_been_ready_) return context_.options.give_up(cause);
    spdlog::error("{} The bot has stopped; the page and the terminal go on.", cause);
  }

  void introduce() {
    rest_.send({.path = "/applications/@me", .tries = 1}, [this](const RestAnswer& answer) {
      if (stopped_) return;
      const Value& about = answer.body;
      const std::string id = snowflake_of(about["id"]);
      if (!answer.ok() || id.empty()) return try_again(answer, "cannot connect", &Bot::introduce);
      const std::string bot_user = snowflake_of(about["bot"]["id"]);
      const Value& owner =
          about["team"].is_null() ? about["owner"]["id"] : about["team"]["owner_user_id"];
      application_ = {id, bot_user.empty() ? id : bot_user, snowflake_of(owner),
                      about["bot_public"] != Value(false)};
      if (!about["interactions_endpoint_url"].text().empty()) {
        spdlog::warn(
            "Discord: no command will arrive until you clear the Interactions Endpoint URL "
            "in the Developer Portal");
      }
      failures_ = 0;
      register_commands();
      gateway_.open();
      roles_.sweep();
    });
  }

  void register_commands() {
    rest_.send(
        {.method = "PUT",
         .path = "/applications/" + application_.id + "/commands",
         .body = slash_commands(context_.world.engine().setting().rulebook.verbs)},
        [this](const RestAnswer& answer) {
          if (stopped_) return;
          if (!answer.ok()) {
            return try_again(answer, "cannot register the commands", &Bot::register_commands);
          }
          fmt::print(
              "\nInvite the bot to your Discord server, and there type /explore:\n"
              "  https://discord.com/oauth2/authorize?client_id={}&scope=bot&permissions={}\n",
              application_.id, wanted_permissions);
          std::fflush(stdout);
        });
  }

  void try_again(const RestAnswer& answer, std::string_view what, void (Bot::*step)()) {
    const Duration first = answer.is_passing() ? Duration(1000) : Duration(60'000);
    const Duration wait = back_off(failures_++, first, std::chrono::minutes(10));
    spdlog::warn("Discord: {}, and will try again in {}: {}", what, in_words(wait),
                 answer.ok() ? "that address does not answer as Discord does" : answer.problem);
    retry_ = context_.loop.after(wait, [this, step] { (this->*step)(); });
  }

  void on_event(const Event& event) {
    if (event.name == "INTERACTION_CREATE") {
      if (auto interaction = Interaction::parse(event.data)) {
        pinged_.erase(interaction->user);
        reception_.receive(std::move(*interaction), event.replayed);
      }
    } else if (event.name == "READY") {
      has_been_ready_ = true;
    } else if (event.name == "THREAD_DELETE") {
      threads_.doubt(snowflake_of(event.data["id"]));
    } else if (event.name == "GUILD_DELETE" && !is_true(event.data["unavailable"])) {
      leave(snowflake_of(event.data["id"]));
    } else if (contains(permission_events, event.name)) {
      nudge(snowflake_of(event.data["guild_id"]));
    }
  }

  void nudge(const std::string& guild) {
    outbox_.nudge(guild);
    roles_.nudge(guild);
  }

  /// The bot was removed from this server, whose choices are then not ours to keep.
  void leave(const std::string& guild) {
    context_.world.run(
        [id = world_name(guild)](Transaction& tx) {
          if (const auto* community = tx.find<Community>(id)) {
            tx.put(Community{.id = id, .trusted = community->trusted});
          }
          return Reply{};
        },
        {});
  }

  FrontContext context_;
  Application application_;
  Troubles troubles_;
  Rest rest_;
  Gateway gateway_;
  VenueThreads threads_;
  Outbox outbox_;
  RoleKeeper roles_;
  Reception reception_;
  std::unordered_set<std::string> pinged_;  ///< Who will not be again until they have played.
  int routing_ = 0;
  int failures_ = 0;
  bool has_been_ready_ = false;
  bool stopped_ = false;
  net::Timer retry_;
};

}  // namespace

std::unique_ptr<Front> open_bot(const Settings& settings, const FrontContext& context) {
  return std::make_unique<Bot>(settings, context);
}

}  // namespace labyrinth::discord
