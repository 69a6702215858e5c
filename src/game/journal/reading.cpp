#include "game/journal/reading.hpp"

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "game/agents/lingering.hpp"
#include "game/agents/next_steps.hpp"
#include "game/journal/diarist.hpp"
#include "game/journal/sharing.hpp"
#include "game/places/venue_card.hpp"

namespace labyrinth {
namespace {

constexpr size_t pages_to_a_leaf = 8;
constexpr size_t most_buttons = 3;

struct ContentsData {
  std::map<std::string, size_t> journal;
  bool published = false;
};
LABYRINTH_FIELDS(ContentsData, journal, published)

struct PagesData {
  std::vector<JournalPage> entries;
};
LABYRINTH_FIELDS(PagesData, entries)

/// One agent's journal, open in front of its owner or of someone else.
class Reading {
 public:
  Reading(Transaction& tx, const Agent& reader, const AgentId& owner)
      : tx_(tx), reader_(reader), owner_(owner) {}

  Reply show(const std::optional<std::string>& part) const {
    if (!part) return contents();
    const auto words = split(trim(*part), ' ');
    for (const auto section : journal_sections) {
      if (words.empty() || words.size() > 2 || fold(words.front()) != name_of_choice(section))
        continue;
      size_t leaf = 1;
      if (words.size() == 2) std::from_chars(words[1].begin(), words[1].end(), leaf);
      return list(section, leaf);
    }
    const auto page = find_journal_page(tx_, owner_, *part);
    return page ? one(*page) : refuse(page.error()).offer(turn_to("Contents", {}));
  }

 private:
  bool is_own() const { return owner_ == reader_.id; }

  std::string title() const {
    return is_own() ? "Your journal" : name_of(tx_, owner_) + "'s journal";
  }

  Action turn_to(std::string label, std::optional<std::string> part) const {
    return is_own() ? action(std::move(label), ShowJournal{std::move(part)})
                    : action(std::move(label), Peruse{name_of(tx_, owner_), std::move(part)});
  }

  Reply contents() const {
    Reply reply{.title = title()};
    ContentsData data{.published = journal_of(tx_, owner_).published.has_value()};
    std::vector<Action> sections;
    for (const auto section : journal_sections) {
      const std::string name(name_of_choice(section));
      const auto pages = journal_pages(tx_, owner_, section);
      data.journal[name] = pages.size();
      if (pages.empty()) continue;
      reply.fields.push_back(
          {capitalize(name), fmt::format("{}, lately: {}", pages.size(), pages.back().title)});
      if (sections.size() < most_buttons) sections.push_back(turn_to(capitalize(name), name));
    }
    if (is_own()) {
      reply.say(
          "It outlasts every life and every turning, and mostly writes itself. \"jot TEXT\" "
          "adds a note, and \"snap\" a picture.");
      tx_.emit(OpeningJournal{reader_, reply});
      sections.push_back(data.published ? turn_to("Your page", "publish")
                                        : turn_to("Publish it", "publish"));
      sections.push_back(action("Others' journals", ListJournals{}));
    } else if (sections.empty()) {
      reply.say("It is blank, but nicely bound.");
    } else {
      reply.then(link_to_journal(tx_, owner_));
    }
    return reply.then({.actions = std::move(sections)}).with(data);
  }

  /// The latest first.
  Reply list(JournalSection section, size_t wanted) const {
    constexpr size_t longest_glimpse = 280;
    const std::string name(name_of_choice(section));
    auto pages = journal_pages(tx_, owner_, section);
    std::ranges::reverse(pages);
    const size_t leaves =
        std::max<size_t>(1, (pages.size() + pages_to_a_leaf - 1) / pages_to_a_leaf);
    const size_t leaf = std::clamp<size_t>(wanted, 1, leaves);
    Reply reply{.title = fmt::format("{}: {}", title(), name)};
    if (leaves > 1) *reply.title += fmt::format(" ({} of {})", leaf, leaves);
    PagesData data;
    for (size_t at = (leaf - 1) * pages_to_a_leaf;
         at < std::min(pages.size(), leaf * pages_to_a_leaf); ++at) {
      const JournalPage& page = data.entries.emplace_back(pages[at]);
      reply.text.emplace_back(trim(fmt::format("{}{}. {}", page.cycle ? page.key + " · " : "",
                                               page.title, shorten(page.text, longest_glimpse))));
      if (reply.actions.size() < most_buttons) reply.offer(turn_to(page.title, page.key));
    }
    if (pages.empty()) reply.say("Nothing yet.");
    if (pages.empty() && is_own() && section == JournalSection::pictures)
      reply.offer("Take one here", Snap{});
    if (leaf < leaves) reply.offer(turn_to("Older", fmt::format("{} {}", name, leaf + 1)));
    for (const auto later : journal_sections) {
      if (later <= section || journal_pages(tx_, owner_, later).empty()) continue;
      const std::string next(name_of_choice(later));
      reply.offer(turn_to("On to " + next, next));
      break;
    }
    return reply.offer(turn_to("Contents", {})).with(data);
  }

  Reply one(const JournalPage& page) const {
    const std::string section(name_of_choice(page.section));
    Reply reply{.title = page.title, .picture = page.picture};
    if (!page.text.empty()) reply.text.push_back(page.text);
    reply.fields.push_back(
        {"From", fmt::format("{}: {}{}", title(), section,
                             page.cycle ? fmt::format(", cycle {}", *page.cycle) : "")});
    if (is_own()) {
      tx_.emit(ShowingJournalPage{reader_, page, reply});
    } else if (page.section == JournalSection::builds) {
      reply.offer("Trace it into your own", TraceBuild{name_of(tx_, owner_), page.key});
    }
    return reply.offer(turn_to("Back to " + section, section)).with(PagesData{{page}});
  }

  Transaction& tx_;
  const Agent& reader_;
  const AgentId& owner_;
};

Reply show_journal(Transaction& tx, const Agent& agent, const ShowJournal& args) {
  const std::string part = fold(trim(args.part.value_or("")));
  if (part == "publish") return publish_journal(tx, agent.id);
  if (part == "unpublish") return unpublish_journal(tx, agent.id);
  if (part == "export") return export_journal(tx, agent.id);
  return Reading(tx, agent, agent.id).show(args.part);
}

Reply peruse(Transaction& tx, const Agent& agent, const Peruse& args) {
  const auto owner = find_readable_journal(tx, agent.id, args.agent);
  if (!owner) return refuse(owner.error()).offer("Published journals", ListJournals{});
  return Reading(tx, agent, *owner).show(args.part);
}

void offer_the_dead_their_journal(Transaction& /*tx*/, Lingering& lingering) {
  lingering.reply.offer("Your journal", ShowJournal{});
}

void suggest_the_journal(Transaction& tx, Suggesting& suggesting) {
  if (suggesting.agent.venue == home_venue(tx.cards()).id)
    suggesting.suggest(Urgency::later, "Your journal", ShowJournal{});
}

}  // namespace

void add_reading(Rulebook& rulebook) {
  rulebook.listen(suggest_the_journal);
  rulebook.listen(offer_the_dead_their_journal);
  rulebook.add_verb({.help = "Your journal: deeds, places, notes, pictures, lore, lessons, builds "
                             "or an entry; or publish, unpublish or export it."},
                    show_journal);
  rulebook.add_verb({.help = "Read a journal that someone has published.", .completes = {"agent"}},
                    peruse);
}

}  // namespace labyrinth
