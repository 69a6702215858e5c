#include "base/json.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/pasted_text.hpp"
#include "game/accounts/care.hpp"
#include "game/care/verbs.hpp"
#include "game/workshop/writing.hpp"

// Every use of a moderator's verb, whichever system it belongs to.
namespace labyrinth::care {
namespace {

constexpr int most_log_entries = 10'000;

struct LogEntry {
  static constexpr std::string_view kind = "log_entry";
  static constexpr Index<LogEntry> newest_first{"log_entry.number"};

  std::string id;
  int number = 0;
  Time at{};
  AgentId moderator;
  std::string line;

  static std::string order_of(int number) {
    return fmt::format("{:010}", std::numeric_limits<int>::max() - number);
  }
  void list_in(Listings& listings) const { listings.add(newest_first, {}, order_of(number)); }
};
LABYRINTH_FIELDS(LogEntry, id, number, at, moderator, line)

struct LoggedDeed {
  int number = 0;
  int64_t seconds_ago = 0;
  std::string moderator;
  std::string line;
};
LABYRINTH_FIELDS(LoggedDeed, number, seconds_ago, moderator, line)

struct AuditLogData {
  std::vector<LoggedDeed> entries;
};
LABYRINTH_FIELDS(AuditLogData, entries)

std::string line_as_sent(const Command& command) {
  constexpr size_t longest = 300;
  std::string line = command.verb.empty() ? command.line : command.verb;
  if (const auto* args = command.args.as<Value::Object>()) {
    for (const auto& [name, value] : *args)
      line.append(" ").append(value.as<std::string>() ? std::string(value.text()) : to_json(value));
  }
  return shorten(on_one_line(printable(line)), longest);
}

// If the verb is refused, this is undone with it.
void log_moderation(Transaction& tx, Commanding& commanding) {
  constexpr std::string_view only_reading[] = {Review::verb, ShowAuditLog::verb, ShowDecks::verb};
  if (commanding.verb.permission != Permission::moderator || commanding.answer ||
      contains(only_reading, commanding.verb.name)) {
    return;
  }
  const auto last = tx.query(LogEntry::newest_first, {}, {.limit = 1});
  const int number = last.empty() ? 1 : last.front()->number + 1;
  tx.put(LogEntry{std::to_string(number), number, tx.now(), tx.sender(),
                  line_as_sent(commanding.command)});
  tx.erase<LogEntry>(std::to_string(number - most_log_entries));
}

/// Buttons send ids.
std::string with_names(Transaction& tx, std::string_view line) {
  std::vector<std::string> words;
  for (const auto word : split(line, ' ')) {
    const auto* writing = tx.find<workshop::Writing>(word);
    words.push_back(writing ? fmt::format("“{}” by {}", writing->latest().name,
                                          workshop::name_of_author(tx, writing->author))
                    : tx.find<Account>(word) ? name_of(tx, AgentId(word))
                                             : std::string(word));
  }
  return join(words, " ");
}

Reply show_audit_log(Transaction& tx, const ShowAuditLog& args) {
  constexpr size_t page = 15;
  Range range{.limit = page};
  if (args.before) range.from = LogEntry::order_of(std::max(*args.before, 1) - 1);
  Reply reply{.title = "What moderators have done"};
  AuditLogData data;
  for (const LogEntry* entry : tx.query(LogEntry::newest_first, {}, range)) {
    const Duration age = tx.now() - entry->at;
    const auto& deed = data.entries.emplace_back(
        entry->number, std::chrono::floor<std::chrono::seconds>(age).count(),
        name_of(tx, entry->moderator), with_names(tx, entry->line));
    reply.say("{}. {}, {} ago: {}", deed.number, deed.moderator, in_words(age), deed.line);
  }
  if (data.entries.empty()) reply.say("Nothing.");
  if (data.entries.size() == page) reply.offer("Earlier", ShowAuditLog{data.entries.back().number});
  return reply.with(data);
}

void scrub_log_entry(Transaction& /*tx*/, LogEntry& entry, const Redaction& redaction) {
  redaction.apply(entry.line);
}

}  // namespace

void add_audit_log(Rulebook& rulebook) {
  rulebook.add_record<LogEntry>();
  rulebook.listen(log_moderation);
  add_scrub<LogEntry, scrub_log_entry>(rulebook);
  rulebook.add_verb({.help = "List what moderators have done, the latest first.",
                     .permission = Permission::moderator},
                    show_audit_log);
}

}  // namespace labyrinth::care
