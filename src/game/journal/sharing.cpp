#include "game/journal/sharing.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/accounts/care.hpp"
#include "game/agents/nature.hpp"
#include "game/cycle/clock.hpp"
#include "game/journal/reading.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/sketches.hpp"

namespace labyrinth {
namespace {

constexpr Duration export_lifetime = std::chrono::hours(1);

struct ShelveJournal {
  static constexpr std::string_view verb = "shelve";
  std::string agent;
};
LABYRINTH_FIELDS(ShelveJournal, agent)

struct JournalLink {
  std::string link;
};
LABYRINTH_FIELDS(JournalLink, link)

struct JournalsData {
  std::vector<std::string> journals;
};
LABYRINTH_FIELDS(JournalsData, journals)

Reply linking(Transaction& tx, std::string_view lead, std::string path) {
  const std::string& address = tx.setting().address;
  Reply reply;
  reply.say("{} {}{}", lead, address, path);
  if (address.empty()) reply.say("That is an address on this world's server, once it is served.");
  return reply.with(JournalLink{std::move(path)});
}

Reply list_journals(Transaction& tx, const Agent& agent, const ListJournals& args) {
  constexpr int to_a_page = 5;
  constexpr int most_pages = 200;
  const int page = std::clamp(args.page.value_or(1), 1, most_pages);
  const auto last = static_cast<size_t>(page) * to_a_page;
  const auto published = tx.query(Journal::by_publication, {}, {.limit = last + 1});
  Reply reply{.title = "Published journals"};
  JournalsData data;
  for (size_t at = last - to_a_page; at < std::min(last, published.size()); ++at) {
    if (!may_read_journal(tx, agent.id, published[at]->id)) continue;
    const std::string& name = data.journals.emplace_back(name_of(tx, published[at]->id));
    reply.offer(name + "'s", Peruse{name});
  }
  if (data.journals.empty()) {
    reply.say("The shelf is bare here. Yours could be on it.");
    reply.offer("Publish yours", ShowJournal{"publish"});
  } else {
    reply.say("On the shelf, the latest first: {}.", join_prose(data.journals));
  }
  if (published.size() > last) reply.offer("More", ListJournals{page + 1});
  return reply.with(data);
}

Reply trace_build(Transaction& tx, const Agent& agent, const TraceBuild& args) {
  const auto owner = find_readable_journal(tx, agent.id, args.agent);
  if (!owner) return refuse(owner.error());
  const std::string theirs = slug(args.build);
  if (!contains(builder_of(tx, *owner).sketches, theirs))
    return refuse("unknown_build", "That journal has no build called \"{}\".",
                  shorten(args.build, 40))
        .offer("Its builds", Peruse{args.agent, "builds"});
  std::string name = theirs;
  for (int copy = 2; contains(builder_of(tx, agent.id).sketches, name); ++copy)
    name = fmt::format("{}-{}", theirs, copy);
  if (const auto kept = keep_sketch(tx, agent.id, name, **pattern_named(tx, *owner, theirs)); !kept)
    return refuse(kept.error());
  return Reply{}
      .say("You hold the page up to the light and trace it. It is among your builds as \"{}\".",
           name)
      .offer("Build it", StampBuild{name});
}

Reply shelve_journal(Transaction& tx, const ShelveJournal& args) {
  const auto account = find_account(tx, args.agent);
  if (!account) return refuse(account.error());
  auto& journal = tx.open<Journal>((*account)->id);
  journal.shelved = !journal.shelved;
  if (!journal.shelved) return Reply{}.say("{} may publish their journal again.", (*account)->name);
  journal.published.reset();
  tx.tell(journal.id, Reply{}.say("A moderator has taken your journal off the public shelf."));
  return Reply{}.say("{}'s journal is private, and stays so until you send this again.",
                     (*account)->name);
}

}  // namespace

Reply link_to_journal(Transaction& tx, const AgentId& owner) {
  return linking(tx, "Its page:", fmt::format("{}?of={}", journal_path, owner.text));
}

Reply publish_journal(Transaction& tx, const AgentId& owner) {
  auto& journal = tx.open<Journal>(owner);
  if (journal.shelved)
    return refuse("shelved", "A moderator has taken your journal off the shelf. Ask them.")
        .offer("Export it for yourself", ShowJournal{"export"});
  if (!journal.published) journal.published = tx.now();
  return Reply{}
      .say(
          "Your journal is published. Anyone can read all of it, with whatever you add, and trace "
          "its builds.")
      .then(link_to_journal(tx, owner))
      .offer("Export it as one file", ShowJournal{"export"})
      .offer("Make it private again", ShowJournal{"unpublish"});
}

Reply unpublish_journal(Transaction& tx, const AgentId& owner) {
  auto& journal = tx.open<Journal>(owner);
  journal.published.reset();
  journal.export_key.clear();
  return Reply{}.say("Your journal is private, and its links lead nowhere.");
}

Reply export_journal(Transaction& tx, const AgentId& owner) {
  auto& journal = tx.open<Journal>(owner);
  journal.export_key = tx.fresh_id(owner) + tx.fresh_id(owner);
  journal.export_until = tx.now() + export_lifetime;
  return linking(tx,
                 fmt::format("Your whole journal, as one HTML file that needs no server. Whoever "
                             "has this link can fetch it for {}:",
                             in_words(export_lifetime)),
                 fmt::format("{}?of={}&key={}", journal_path, owner.text, journal.export_key));
}

bool may_read_journal(Transaction& tx, const AgentId& reader, const AgentId& owner) {
  return reader == owner || (journal_of(tx, owner).published && !has_muted(tx, reader, owner));
}

Result<AgentId> find_readable_journal(Transaction& tx, const AgentId& reader,
                                      std::string_view name) {
  const auto account = find_account(tx, name);
  if (!account) return std::unexpected(account.error());
  if (may_read_journal(tx, reader, (*account)->id)) return (*account)->id;
  return fail("unpublished", "{} has not published their journal, or you have muted them.",
              (*account)->name);
}

Result<WholeJournal> whole_journal(Transaction& tx, const AgentId& owner, std::string_view key) {
  const Journal& journal = journal_of(tx, owner);
  const bool is_open =
      key.empty() ? journal.published.has_value()
                  : hash_of(key) == hash_of(journal.export_key) && tx.now() < journal.export_until;
  if (!is_open)
    return fail("not_found",
                "No journal is published at this address. If it was an export, its link has "
                "lapsed: send \"journal export\" again.");
  WholeJournal whole{owner, name_of(tx, owner), tx.get<Nature>(owner).color,
                     tx.get<Agent>(owner).life, turning::present_cycle(tx).number};
  for (const auto section : journal_sections)
    std::ranges::move(journal_pages(tx, owner, section), std::back_inserter(whole.pages));
  return whole;
}

void add_sharing(Rulebook& rulebook) {
  rulebook.add_verb({.help = "The journals that players have published."}, list_journals);
  rulebook.add_verb({.help = "Copy a build from a published journal.", .completes = {"agent"}},
                    trace_build);
  rulebook.add_verb({.help = "Stop someone publishing their journal, or let them again.",
                     .permission = Permission::moderator,
                     .completes = {"agent"}},
                    shelve_journal);
}

}  // namespace labyrinth
