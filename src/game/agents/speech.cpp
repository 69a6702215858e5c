#include "game/agents/speech.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/voices.hpp"

namespace labyrinth {
namespace {

constexpr size_t longest_speech = 500;

struct Say {
  static constexpr std::string_view verb = "say";
  std::string text;
};
LABYRINTH_FIELDS(Say, text)

struct Overheard {
  AgentId agent;
  std::string deed;
  std::string alias;  ///< If set, it is all that others are told of who it was.
};
LABYRINTH_FIELDS(Overheard, agent, deed, alias)

/// The last things said and done in a place.
struct Chatter {
  static constexpr std::string_view kind = "chatter";
  static constexpr size_t most_kept = 12;

  PlaceId id;
  uint64_t total = 0;
  std::vector<Overheard> latest;
};
LABYRINTH_FIELDS(Chatter, id, total, latest)

Notice notice_of(Transaction& tx, const Agent& agent, NoticeKind kind, std::string_view deed) {
  const std::string& name = name_of(tx, agent.id);
  return {.kind = kind,
          .text = printable(fmt::format("{} {}", name, deed)),
          .agent = agent.id,
          .name = name,
          .channel = channel_of(agent.place),
          .except = agent.id};
}

void add_to_chatter(Transaction& tx, const PlaceId& place, Overheard line) {
  auto& chatter = tx.open<Chatter>(place);
  ++chatter.total;
  chatter.latest.push_back(std::move(line));
  keep_last(chatter.latest, Chatter::most_kept);
}

std::string saying(std::string_view words) {
  return fmt::format("says, “{}”", words);
}

Reply say(Transaction& tx, const Agent& agent, const Say& args) {
  const auto words = clear_to_speak(tx, agent, args.text);
  if (!words) return refuse(words.error());
  Notice notice = notice_of(tx, agent, NoticeKind::speech, saying(*words));
  notice.said = *words;
  tx.notify(std::move(notice));
  add_to_chatter(tx, agent.place, {agent.id, saying(*words)});
  return Reply{}.say("You say, “{}”", *words);
}

/// A sender who hears everything as it happens only keeps count, and for that a glance will do.
const Chatter* chatter_heard(Transaction& tx, const PlaceId& place) {
  const auto find = [&] { return tx.find<Chatter>(place); };
  return tx.command().live ? tx.glance(find) : find();
}

/// What others have said and done here since the agent last heard.
std::vector<std::string> take_missed_lines(Transaction& tx, const Agent& agent) {
  const auto* chatter = chatter_heard(tx, agent.place);
  if (!chatter || chatter->total == agent.heard) return {};
  const auto missed = std::min(chatter->total - agent.heard, chatter->latest.size());
  tx.edit(agent).heard = chatter->total;
  if (tx.command().live) return {};
  std::vector<std::string> lines;
  for (const auto& [speaker, deed, alias] : std::span(chatter->latest).last(missed)) {
    const bool is_muted =
        alias.empty() ? has_muted(tx, agent.id, speaker) : has_muted_mask(tx, agent.id, alias);
    if (speaker == agent.id || is_muted) continue;
    lines.push_back(fmt::format("{} {}", alias.empty() ? name_of(tx, speaker) : alias, deed));
  }
  return lines;
}

void catch_up(Transaction& tx, Replying& replying) {
  if (!replying.reply.ok) return;
  const auto lines = take_missed_lines(tx, tx.get<Agent>(replying.command.agent));
  replying.reply.text.insert(replying.reply.text.begin(), lines.begin(), lines.end());
}

/// Others' deeds may quote the account's scenes, so only what others said is kept.
void scrub_chatter(Transaction& /*tx*/, Chatter& chatter, const Redaction& redaction) {
  std::erase_if(chatter.latest, [&](const Overheard& line) {
    return line.agent == redaction.account || !line.deed.starts_with("says") ||
           redaction.mentions(line.deed);
  });
}

}  // namespace

Result<std::string> clear_to_speak(Transaction& tx, const Agent& agent, std::string_view text,
                                   std::string_view alias) {
  // On one line, so that nobody can forge a line of the game's or of another player's.
  std::string words = printable(text);
  std::ranges::replace_if(words, [](char each) { return each == '\n' || each == '\t'; }, ' ');
  words = std::string(trim(words));
  if (words.empty()) return fail("bad_arguments", "Say what? Put some words after the verb.");
  if (code_points(words).size() > longest_speech)
    return fail("too_long", "You can say at most {} characters in one breath.", longest_speech);
  if (auto veto = tx.emit(Speaking{agent, words, alias}).veto) return std::unexpected(*veto);
  return words;
}

void speak_as(Transaction& tx, const AgentId& speaker, const PlaceId& place,
              const std::string& alias, const std::string& words) {
  tx.notify({.kind = NoticeKind::speech,
             .text = fmt::format("{} {}", alias, saying(words)),
             .name = alias,
             .said = words,
             .channel = channel_of(place),
             .except = speaker});
  add_to_chatter(tx, place, {speaker, saying(words), alias});
}

void announce(Transaction& tx, const Agent& agent, NoticeKind kind, std::string deed) {
  tx.notify(notice_of(tx, agent, kind, deed));
  add_to_chatter(tx, agent.place, {agent.id, std::move(deed)});
}

void mention(Transaction& tx, const Agent& agent, std::string_view deed) {
  tx.notify(notice_of(tx, agent, NoticeKind::notice, deed));
}

void listen_in(Transaction& tx, Agent& agent, const PlaceId& place) {
  if (tx.is_answering(agent.id)) {
    tx.tell(agent.id, Reply{.text = take_missed_lines(tx, agent)}.then(tx.take_aftermath()));
  }
  const auto* chatter = chatter_heard(tx, place);
  agent.heard = chatter ? chatter->total : 0;
}

std::vector<std::string> lately_said(Transaction& tx, const PlaceId& place,
                                     const AgentId& speaker) {
  std::vector<std::string> deeds;
  if (const auto* chatter = tx.find<Chatter>(place)) {
    for (const Overheard& line : chatter->latest) {
      if (line.agent == speaker && line.alias.empty()) deeds.push_back(line.deed);
    }
  }
  return deeds;
}

void add_speech(Rulebook& rulebook) {
  rulebook.add_record<Chatter>();
  add_scrub<Chatter, scrub_chatter>(rulebook);
  rulebook.add_verb({.help = "Speak to everyone here.", .verbatim = true}, say);
  rulebook.listen(catch_up);
}

}  // namespace labyrinth
