#include "discord/reception.hpp"

#include "base/base64.hpp"
#include "base/files.hpp"
#include "discord/completion.hpp"
#include "discord/host_command.hpp"
#include "discord/markdown.hpp"
#include "discord/showing.hpp"
#include "discord/slash_commands.hpp"

namespace labyrinth::discord {
namespace {

constexpr size_t ids_remembered = 50'000;

void turn_down(const ExchangePtr& exchange, std::string_view why) {
  if (exchange->interaction.type == Interaction::Type::autocomplete) return exchange->suggest({});
  exchange->remark(plain_message("", escape(label_of(why, 1000))));
}

/// A menu's choice stands for the action of that number.
std::optional<Press> press_in(const Interaction& interaction) {
  if (interaction.type != Interaction::Type::component) return std::nullopt;
  // A button of some other release is as stale as can be.
  Press press = Press::parse(interaction.data["custom_id"].text())
                    .value_or(Press{.owner = interaction.user, .slot = -1});
  if (press.kind == Press::Kind::menu)
    press.number = digits_of(interaction.data["values"].at(0).text());
  return press;
}

}  // namespace

Reception::Reception(FrontContext context, Rest& rest, const Application& application,
                     VenueThreads& threads, const Troubles& troubles)
    : context_(std::move(context)),
      rest_(rest),
      application_(application),
      threads_(threads),
      troubles_(troubles),
      backlog_(context_.loop) {}

void Reception::receive(Interaction interaction, bool replayed) {
  if (is_repeat(interaction.id)) return;
  ++received_;
  const auto press = press_in(interaction);
  const bool is_own = press && press->owner == interaction.user;
  const auto exchange = std::make_shared<Exchange>(context_.loop, rest_, application_.id,
                                                   std::move(interaction), is_own, ticket_);
  const Interaction& asked = exchange->interaction;
  if (draining_ || backlog_.is_full()) {
    return turn_down(exchange,
                     "The world cannot answer just now, so nothing happened. Try again shortly.");
  }
  if (const auto allowed = context_.limits.commands.take(world_name(asked.user)); !allowed) {
    return turn_down(exchange, allowed.error().message);
  }
  if (asked.type == Interaction::Type::autocomplete) {
    return enqueue(exchange, false, [this, exchange] { suggest(exchange); });
  }
  if (!press) return take_request(exchange, replayed);
  if (!is_own)
    return turn_down(exchange, "Those buttons are another player's. Try /explore for your own.");
  enqueue(exchange, replayed, [this, exchange, press] { play(exchange, {.press = press}); });
}

bool Reception::is_repeat(const std::string& id) {
  if (seen_.size() == ids_remembered) seen_before_ = std::exchange(seen_, {});
  return seen_before_.contains(id) || !seen_.insert(id).second;
}

void Reception::take_request(const ExchangePtr& exchange, bool replayed) {
  const Interaction& asked = exchange->interaction;
  if (asked.data["name"].text() == host_command) {
    return enqueue(exchange, replayed, [this, exchange] { host(exchange); });
  }
  auto request = read_request(asked, context_.world.engine().setting().rulebook.verbs);
  if (!request) return turn_down(exchange, request.error().message);
  if (asked.type == Interaction::Type::modal && document_of(*request->verb)) {
    drafts_.keep(asked.user, request->verb->name,
                 request->args[document_of(*request->verb)->name].text());
  }
  if (!request->file_url.empty()) return fetch_and_play(exchange, std::move(*request));
  if (asked.type == Interaction::Type::command && request->lacks_document()) {
    return exchange->open_modal(modal_for(*request, drafts_.last(asked.user, request->verb->name)));
  }
  enqueue(exchange, replayed,
          [this, exchange, request = std::move(*request)] { play(exchange, {request}); });
}

void Reception::fetch_and_play(const ExchangePtr& exchange, VerbRequest request) {
  exchange->defer();
  const std::string url = request.file_url;
  rest_.download(url, [this, exchange,
                       request = std::move(request)](const Result<std::string>& bytes) mutable {
    if (!bytes) return turn_down(exchange, bytes.error().message);
    const bool is_binary =
        bytes->starts_with("PK\3\4") || document_of(*request.verb)->name == "image";
    auto text = is_binary ? to_base64(*bytes) : decode_text(*bytes);
    if (!text)
      return turn_down(exchange, "That file is not text. Save it as UTF-8, and attach it again.");
    request.args.set(document_of(*request.verb)->name, std::move(*text));
    enqueue(exchange, true, [this, exchange, request] { play(exchange, {request}); });
  });
}

// A player who was told that their command failed will send it again, so it must not be played. One
// that was replayed may be too old, which only Discord can say.
void Reception::enqueue(const ExchangePtr& exchange, bool replayed, std::function<void()> job) {
  const auto add = [this, exchange, job = std::move(job)](bool /*heard*/) {
    backlog_.add([exchange, job] {
      if (!exchange->is_lost()) job();
    });
  };
  if (replayed) return exchange->defer(add);
  add(true);
}

// Apart from what follows it, since a refusal undoes all of its own transaction.
void Reception::admit_visitor(const ExchangePtr& exchange) {
  context_.world.run(
      [visitor = visitor_of(exchange->interaction), this](Transaction& tx) {
        const auto account = admit(tx, visitor, context_.options.reserved_name);
        return account ? Reply{} : refuse(account.error());
      },
      {});
}

void Reception::suggest(const ExchangePtr& exchange) {
  context_.world.ask<Array>(
      [exchange](Transaction& tx) { return complete(tx, exchange->interaction); },
      [exchange](const Result<Array>& choices) { exchange->suggest(choices.value_or(Array{})); });
}

void Reception::host(const ExchangePtr& exchange) {
  admit_visitor(exchange);
  context_.world.ask<std::string>(
      [this, exchange](Transaction& tx) {
        return run_host_command(tx, exchange->interaction, application_);
      },
      [this, exchange](const Result<std::string>& status) {
        if (!status) return turn_down(exchange, status.error().message);
        const std::string& guild = exchange->interaction.guild;
        exchange->answer(
            plain_message("The Labyrinth in this server", *status + troubles_.report(guild)));
        on_hosted(guild);
      });
}

void Reception::play(const ExchangePtr& exchange, Turn turn) {
  admit_visitor(exchange);
  context_.world.ask<TurnResult>(
      [this, exchange, turn = std::make_shared<Turn>(std::move(turn))](Transaction& tx) {
        return play_turn(tx, exchange->interaction, application_, *turn);
      },
      [this, exchange](Result<TurnResult> result) {
        if (!result) return turn_down(exchange, result.error().message);
        show_result(context_, threads_, exchange, std::move(*result));
      });
}

}  // namespace labyrinth::discord
