#include "engine/dispatch.hpp"

#include "base/text.hpp"
#include "engine/own_records.hpp"
#include "engine/rulebook.hpp"
#include "engine/timers.hpp"

namespace labyrinth {
namespace {

std::string reply_key(const AgentId& agent, size_t position) {
  return fmt::format("{}/{}", agent.text, position);
}

const RememberedReply* remembered_reply(Transaction& tx, const Command& command) {
  const auto* requests = command.request_id.empty() ? nullptr : tx.find<Requests>(command.agent);
  for (size_t at = 0; requests && at < requests->ring.size(); ++at) {
    const auto& request = requests->ring[at];
    if (request.id == command.request_id && tx.now() - request.at <= Requests::kept_for) {
      return &tx.get<RememberedReply>(reply_key(command.agent, at));
    }
  }
  return nullptr;
}

void remember_reply(Transaction& tx, const Command& command, const Reply& reply) {
  auto& requests = tx.open<Requests>(command.agent);
  const size_t at = std::exchange(requests.next, (requests.next + 1) % Requests::most_kept);
  requests.ring.resize(std::max(requests.ring.size(), at + 1));
  requests.ring[at] = {command.request_id, tx.now()};
  tx.open<RememberedReply>(reply_key(command.agent, at)).write(reply);
}

Reply run_verb(Transaction& tx, const Command& command) {
  const auto invocation = tx.rulebook().verbs.parse(command);
  if (!invocation) return refuse(invocation.error());
  const Verb& verb = *invocation->verb;
  const auto* takeover = tx.rulebook().takeover_of(tx, verb);
  if (auto answer =
          tx.emit(Commanding{command, verb, takeover ? Effort::mind : verb.effort}).answer)
    return std::move(*answer);
  return (takeover ? takeover->handler : verb.handler)(tx, invocation->args.get());
}

void head_with_tidings(Transaction& tx, const AgentId& agent, Reply& reply) {
  const auto* tidings = tx.find<Tidings>(agent);
  if (!tidings) return;
  reply.text.insert(reply.text.begin(), tidings->text.begin(), tidings->text.end());
  tx.erase<Tidings>(agent);
}

/// Whoever wrote the text, no client is sent a control code.
void make_printable(Reply& reply) {
  for (auto& paragraph : reply.text) paragraph = printable(paragraph);
  for (auto& offered : reply.actions) offered.label = printable(offered.label);
  if (reply.error) reply.error->message = printable(reply.error->message);
}

}  // namespace

Reply answer_command(Transaction& tx, const Command& command) {
  tx.set_command(&command);
  if (const auto* first = remembered_reply(tx, command)) return first->read();

  Reply reply = run_verb(tx, command);
  if (!reply.ok) tx.roll_back();
  reply.then(tx.take_aftermath());
  // Judged before news is marked as read, so that looking around pushes no request out of memory.
  const bool worth_remembering = tx.close_edits() && !command.request_id.empty();
  tx.emit(Replying{command, reply});
  if (reply.ok) head_with_tidings(tx, command.agent, reply);
  make_printable(reply);
  if (worth_remembering) remember_reply(tx, command, reply);
  return reply;
}

void forget_old_requests(Transaction& tx, Sweeping& sweeping) {
  const Time old = tx.now() - 2 * Requests::kept_for;
  if (old <= Time::zero()) return;
  const auto found =
      tx.query(Requests::by_age, {}, {.limit = Sweeping::share, .until = sortable(old)});
  for (const auto* requests : found) {
    for (size_t at = 0; at < requests->ring.size(); ++at)
      tx.erase<RememberedReply>(reply_key(requests->id, at));
    tx.erase<Requests>(requests->id);
  }
  sweeping.unfinished |= found.size() == Sweeping::share;
}

Reply fire_timer(Transaction& tx, std::string_view timer_id) {
  const auto* timer = tx.find<Timer>(timer_id);
  if (!timer || timer->due > tx.now()) return {};
  const Command command{.agent = timer->agent,
                        .verb = timer->verb,
                        .args = timer->args,
                        .vouched = Permission::system};
  tx.erase<Timer>(timer_id);
  tx.set_command(&command);
  Reply reply = run_verb(tx, command);
  tx.set_command(nullptr);
  return reply;
}

}  // namespace labyrinth
