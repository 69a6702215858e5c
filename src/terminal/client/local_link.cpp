#include "terminal/client/local_link.hpp"

#include <sys/timerfd.h>

#include "base/lists.hpp"
#include "game/accounts/accounts.hpp"
#include "host/local_account.hpp"
#include "pictures/studio.hpp"
#include "terminal/client/bell.hpp"

namespace labyrinth::terminal {
namespace {

/// How often, in seconds, what time alone changes is shown, and the clock is stored.
constexpr int ticks_per_refresh = 15;

class LocalLink : public Link {
 public:
  LocalLink(Engine& engine, Welcome welcome)
      : engine_(engine),
        agent_(welcome.agent),
        clock_zero_(std::chrono::steady_clock::now() - engine.now()) {
    const itimerspec each_second{.it_interval = {.tv_sec = 1}, .it_value = {.tv_sec = 1}};
    timerfd_settime(ticker_.descriptor(), 0, &each_second, nullptr);
    engine_.on_news = [this](const News& news) { hear(news); };
    engine_.on_trouble = [this](std::string_view cause) {
      inbox_.emplace_back(Notice{.text = fmt::format("A fault in the game: {}", cause)});
    };
    inbox_.emplace_back(std::move(welcome));
    refresh();
  }

  ~LocalLink() override {
    engine_.on_news = nullptr;
    engine_.on_trouble = nullptr;
    engine_.save_clock();
    engine_.flush();
  }

  void send(Request request) override {
    keep_time();
    // Nothing is ever sent twice, so the world is not asked to remember the request's id.
    Reply reply = engine_.submit_now({.agent = agent_,
                                      .line = std::move(request.line),
                                      .at = request.at.value_or(""),
                                      .live = true});
    refresh();
    inbox_.emplace_back(Answer{std::move(request.id), std::move(reply)});
  }

  std::vector<Message> receive() override {
    if (ticker_.silence() && ++ticks_ % ticks_per_refresh == 0) {
      engine_.save_clock();
      stale_ = true;
    }
    keep_time();
    if (stale_) refresh();
    return std::exchange(inbox_, {});
  }

  Result<std::string> draw(const Reply& reply) override {
    auto picture = draw_now(engine_, agent_, {*reply.picture, reply.data});
    if (!picture) return std::unexpected(picture.error());
    return std::move(picture->png);
  }

  int descriptor() const override { return ticker_.descriptor(); }

 private:
  void keep_time() {
    const auto now = std::chrono::floor<Duration>(std::chrono::steady_clock::now() - clock_zero_);
    while (!engine_.advance_to(now)) engine_.flush();
    engine_.flush();
  }

  void hear(const News& news) {
    for (const auto& channel : channels_) stale_ |= news.stirred.contains(channel);
    for (const auto& notice : news.notices) {
      if (notice.except != agent_ && contains(channels_, notice.channel))
        inbox_.emplace_back(notice);
    }
  }

  void refresh() {
    engine_.view(agent_, ViewScope::whole, [this](std::optional<View> view) {
      if (!view) return;
      channels_ = std::move(view->channels);
      inbox_.emplace_back(ViewChanged{view->parts.read()});
    });
    engine_.flush();
    stale_ = false;
  }

  Engine& engine_;
  AgentId agent_;
  std::chrono::steady_clock::time_point clock_zero_;
  Bell ticker_{timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC)};
  int ticks_ = 0;
  std::vector<Channel> channels_;
  bool stale_ = false;
  std::vector<Message> inbox_;
};

}  // namespace

bool has_account(World& world, std::string_view name) {
  bool found = false;
  world.engine().run_now([&](Transaction& tx) {
    found = account_named(tx, name) != nullptr;
    return Reply{};
  });
  return found;
}

Result<std::unique_ptr<Link>> link_to(World& world, std::string_view name) {
  Welcome welcome;
  const Reply reply = world.engine().run_now([&](Transaction& tx) -> Reply {
    const auto found = local_account(tx, name);
    if (!found) return refuse(found.error());
    const Account* account = *found;
    welcome = {account->id.text, account->name};
    const auto permission = account->moderator ? Permission::moderator : Permission::player;
    for (const auto& verb : tx.rulebook().verbs.all()) {
      if (verb.permission <= permission) welcome.verbs.push_back(summarize(verb));
    }
    return {};
  });
  if (!reply.ok) return std::unexpected(*reply.error);
  return std::make_unique<LocalLink>(world.engine(), std::move(welcome));
}

}  // namespace labyrinth::terminal
