#include "discord/outbox.hpp"

#include <spdlog/spdlog.h>

#include "discord/markdown.hpp"
#include "discord/message.hpp"

namespace labyrinth::discord {
namespace {

constexpr int suppress_embeds = 4;
constexpr int unknown_channel = 10003;
constexpr int unknown_webhook = 10015;

Value body_of(std::string content, const std::string& ping) {
  Value mentions = no_mentions();
  if (!ping.empty()) mentions.set("users", Array{Value(ping)});
  return Object{{"content", std::move(content)},
                {"allowed_mentions", std::move(mentions)},
                {"flags", suppress_embeds}};
}

bool can_share_a_message(const Post& first, const Post& next) {
  return first.alias == next.alias && first.ping.empty() && next.ping.empty() &&
         length_of(first.markdown) + length_of(next.markdown) < Post::longest;
}

}  // namespace

void Outbox::post(const Destination& where, Post post) {
  Tray& tray = trays_[where.key()];
  tray.where = where;
  if (tray.waiting.size() == most_waiting) {
    ++dropped_;
    tray.waiting.pop_front();
  }
  tray.waiting.push_back(std::move(post));
  if (!tray.sending) send_next(tray);
}

void Outbox::nudge(const std::string& guild) {
  for (auto& [key, tray] : trays_) {
    if (!tray.resting || tray.where.guild != guild) continue;
    tray.rest = loop_.after(Duration(0), [this, &tray = tray] { attempt(tray); });
  }
}

bool Outbox::is_idle() const {
  return std::ranges::all_of(trays_, [](const auto& each) { return each.second.resting; });
}

// A channel takes about a message a second, so lines that have gathered go together.
void Outbox::send_next(Tray& tray) {
  if (tray.waiting.empty()) {
    trays_.erase(tray.where.key());
    return;
  }
  tray.sending = std::move(tray.waiting.front());
  tray.waiting.pop_front();
  while (!tray.waiting.empty() && can_share_a_message(*tray.sending, tray.waiting.front())) {
    tray.sending->markdown += '\n' + tray.waiting.front().markdown;
    tray.waiting.pop_front();
  }
  tray.nonce = to_hex(random_digest(), 12);
  tray.first_try = steady_now();
  tray.failures = 0;
  attempt(tray);
}

void Outbox::attempt(Tray& tray) {
  tray.resting = false;
  if (!tray.where.venue) return send_as_bot(tray, tray.where.channel);
  threads_.find(tray.where, [this, &tray](const auto& thread) {
    if (!thread) return try_later(tray, thread.error());
    if (tray.sending->alias.empty()) return send_as_bot(tray, *thread);
    send_as_alias(tray, *thread);
  });
}

void Outbox::send_as_bot(Tray& tray, const std::string& channel) {
  const Post& post = *tray.sending;
  const std::string speaker = post.alias.empty() ? "" : "**" + escape(post.alias) + ":** ";
  Value body = body_of(speaker + post.markdown, post.ping);
  body.set("nonce", tray.nonce);
  body.set("enforce_nonce", true);
  rest_.send(
      {.method = "POST", .path = "/channels/" + channel + "/messages", .body = std::move(body)},
      [this, &tray, channel](const RestAnswer& answer) { on_answer(tray, channel, answer); });
}

void Outbox::send_as_alias(Tray& tray, const std::string& thread) {
  webhooks_.find(tray.where.channel, [this, &tray, thread](const auto& path) {
    const Destination& where = tray.where;
    if (!path && path.error().is_passing()) return try_later(tray, path.error());
    if (!path) {
      troubles_.note(where.guild, "webhook",
                     fmt::format("Eliza and the ghosts speak in the bot's own voice, as it cannot "
                                 "make a webhook in <#{}>. Give it Manage Webhooks there.",
                                 where.channel));
      return send_as_bot(tray, thread);
    }
    troubles_.clear(where.guild, "webhook");
    Value body = body_of(tray.sending->markdown, "");
    body.set("username", tray.sending->alias);
    webhooks_.execute(*path, thread, body, tray.failures > 0,
                      [this, &tray, thread](const RestAnswer& answer) {
                        if (answer.code() == unknown_webhook || answer.status == 401) {
                          webhooks_.forget(tray.where.channel);
                          return try_later(tray, {.problem = answer.problem});
                        }
                        on_answer(tray, thread, answer);
                      });
  });
}

void Outbox::on_answer(Tray& tray, const std::string& channel, const RestAnswer& answer) {
  if (answer.ok()) {
    troubles_.clear(tray.where.guild, tray.where.channel);
    return send_next(tray);
  }
  if (answer.code() == unknown_channel && tray.where.venue) {
    threads_.doubt(channel);
    return try_later(tray, {.problem = answer.problem});
  }
  if (answer.status != 400) return try_later(tray, answer);
  // These words will never be taken, as when AutoMod objects to them.
  spdlog::warn("Discord: a post was refused: {}", answer.problem);
  ++dropped_;
  send_next(tray);
}

void Outbox::try_later(Tray& tray, const RestAnswer& answer) {
  const Destination& where = tray.where;
  if (!answer.is_passing()) {
    troubles_.note(where.guild, where.channel,
                   fmt::format("The bot cannot post in <#{}> ({}). Let it view that channel, send "
                               "messages, create public threads and send messages in threads, or "
                               "pick another with `/host channels`.",
                               where.channel, escape(label_of(answer.body["message"].text(), 80))));
  }
  if (steady_now() - tray.first_try > longest_wait) {
    spdlog::warn("Discord: giving up on posts for channel {}: {}", where.channel, answer.problem);
    dropped_ += 1 + tray.waiting.size();
    troubles_.clear(where.guild, where.channel);
    trays_.erase(where.key());
    return;
  }
  // Discord bans an address that is refused too often, so a refusal is not soon repeated.
  const Duration first = answer.is_passing() ? Duration(250) : Duration(30'000);
  tray.resting = true;
  tray.rest = loop_.after(back_off(tray.failures++, first, std::chrono::minutes(5)),
                          [this, &tray] { attempt(tray); });
}

}  // namespace labyrinth::discord
