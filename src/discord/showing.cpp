#include "discord/showing.hpp"

#include "pictures/studio.hpp"

namespace labyrinth::discord {
namespace {

constexpr Duration patience_for_extras = std::chrono::seconds(4);

class Showing : public std::enable_shared_from_this<Showing> {
 public:
  Showing(const FrontContext& context, ExchangePtr exchange, TurnResult result)
      : context_(context), exchange_(std::move(exchange)), result_(std::move(result)) {
    how_ = {.owner = exchange_->interaction.user, .page = result_.page};
    if (result_.wants_channels) how_.hint = "Give speech a home in this server: /host channels";
    if (!result_.fragment.empty() && !context.options.public_url.empty()) {
      how_.browser_link = context.options.public_url + "/#" + result_.fragment;
    }
  }

  void start(VenueThreads& threads) {
    const auto self = shared_from_this();
    const Reply& reply = result_.panel.reply;
    if (reply.picture && result_.page == 0) {
      ++awaited_;
      exchange_->defer();
      context_.studio.draw(result_.agent, {*reply.picture, reply.data},
                           [self](Result<Picture> picture) {
                             if (picture) self->how_.png = std::move(picture->png);
                             if (picture) self->how_.png_alt = std::move(picture->alt);
                             self->count_down();
                           });
    }
    if (result_.thread) {
      ++awaited_;
      threads.find(*result_.thread, [self](const auto& thread) {
        self->how_.thread = thread.value_or("");
        self->count_down();
      });
    }
    patience_ = context_.loop.after(patience_for_extras, [this] { answer(); });
    count_down();
  }

 private:
  void count_down() {
    if (--awaited_ == 0) answer();
  }

  void answer() {
    patience_.cancel();
    const ExchangePtr exchange = std::exchange(exchange_, {});
    if (!exchange) return;
    // After a press the old buttons remain, and any of them brings up the panel that was missed.
    Reply missed{.text = exchange->is_in_place() ? std::vector<std::string>()
                                                 : result_.panel.reply.text};
    exchange->answer(present(result_.panel, how_), [&world = context_.world, agent = result_.agent,
                                                    missed = std::move(missed)](bool shown) {
      if (shown || missed.text.empty()) return;
      world.run(
          [agent, missed](Transaction& tx) {
            tx.tell(agent, Reply{}.say("Discord lost your last reply, which was:").then(missed));
            return Reply{};
          },
          {});
    });
  }

  const FrontContext& context_;
  ExchangePtr exchange_;  ///< Null once answered.
  TurnResult result_;
  Presentation how_;
  int awaited_ = 1;
  net::Timer patience_;
};

}  // namespace

void show_result(const FrontContext& context, VenueThreads& threads, ExchangePtr exchange,
                 TurnResult result) {
  std::make_shared<Showing>(context, std::move(exchange), std::move(result))->start(threads);
}

}  // namespace labyrinth::discord
