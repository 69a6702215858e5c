#include "game/eliza/desk.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/eliza/fragment_cards.hpp"
#include "game/workshop/press.hpp"
#include "game/workshop/publishing.hpp"

namespace labyrinth::eliza {
namespace {

constexpr int most_drafts = 12;

const Writing* her_namesake(Transaction& tx, Form form, const Value& card) {
  const std::string name = slug(card["name"].text());
  for (const Writing* each : her_writings(tx, form)) {
    if (slug(each->latest().name) == name) return each;
  }
  return nullptr;
}

/// Scenes make way for new ones. Venues and props stay, as people stand in them and carry them.
Result<> clear_a_shelf(Transaction& tx, Form form) {
  const auto own = her_writings(tx, form);
  if (std::ssize(own) < workshop::quota_of(tx, eliza_id)) return {};
  const auto worth = [&](const Writing* each) {
    const auto* composition = tx.find<Composition>(each->id);
    return std::tuple(each->hidden, !quotes_what_has_gone(tx, each->id),
                      composition ? composition->score() : 0, each->latest().at);
  };
  if (form != Form::scene || own.empty()) {
    return fail("over_quota", "Eliza has no room for another {}. Ask her for a story instead.",
                name_of_choice(form));
  }
  retire_card(tx, (*std::ranges::min_element(own, {}, worth))->id);
  return {};
}

Result<> find_a_home(Transaction& tx, Brief& brief) {
  if (brief.form == Form::venue) return {};
  const auto venues = her_writings(tx, Form::venue);
  const auto* named = tx.cards().find<VenueCard>(brief.venue);
  const bool is_hers = std::ranges::count(venues, brief.venue, &Writing::id) > 0;
  if (is_hers || (brief.form == Form::scene && named && is_open_to_her(*named))) return {};
  const auto home = venues.empty() ? write_card(tx, {Form::venue, brief.wish})
                                   : Result<const Writing*>(tx.dice(eliza_id).pick(venues));
  if (!home) return std::unexpected(home.error());
  brief.venue = (*home)->id;
  return {};
}

/// She is held to more than a player is: a warning, too, stops a card.
Result<const Writing*> publish_if_flawless(Transaction& tx, Form form, Stitched draft) {
  const auto vetted =
      workshop::vet_card(tx, {eliza_id, std::string(name_of_choice(form)), draft.card});
  if (!vetted.problems.empty()) return fail("bad_card", "{}", vetted.problems.front().message);
  const Writing& writing = workshop::publish_card(tx, eliza_id, vetted);
  auto& recent = tx.open<RecentFragments>(eliza_id).fragments;
  recent.insert(recent.end(), draft.recipe.fragments.begin(), draft.recipe.fragments.end());
  keep_last(recent, RecentFragments::most_kept);
  tx.put(Composition{writing.id, std::move(draft.recipe)});
  if (form == Form::venue) {
    const CardId theme = tx.get<Composition>(writing.id).recipe.theme;
    // A venue is worth having even if her shelves have no room for these.
    for (const Form furnishing : {Form::prop, Form::scene})
      std::ignore = write_card(tx, {furnishing, {}, writing.id, theme});
  }
  return &writing;
}

}  // namespace

Result<> ElizaRules::validate() const {
  using namespace std::chrono_literals;
  if (eliza_interval != 0s && eliza_interval < 10s)
    return fail("bad_rule", "eliza_interval is at least 10 seconds, or 0 for never");
  if (eliza_requests < 0 || eliza_requests > 100)
    return fail("bad_rule", "eliza_requests is from 0 to 100");
  if (eliza_patience < 1s || eliza_patience > 10min)
    return fail("bad_rule", "eliza_patience is from a second to 10 minutes");
  return {};
}

Result<> check_she_writes(Transaction& tx) {
  if (tx.cards().all<ThemeCard>().empty())
    return fail("eliza_off", "Eliza writes nothing here: the world lacks her deck, \"eliza\".");
  if (tx.rules<workshop::PenRules>().pen == workshop::Publishing::off ||
      workshop::quota_of(tx, eliza_id) == 0)
    return fail("eliza_off", "The host has asked Eliza not to write in this world.");
  return {};
}

std::vector<const Writing*> her_writings(Transaction& tx, Form form) {
  auto own = workshop::writings_by(tx, eliza_id);
  std::erase_if(own, [&](const Writing* each) {
    return each->card_kind != name_of_choice(form) || !each->is_in_use();
  });
  return own;
}

bool is_open_to_her(const VenueCard& venue) {
  return venue.origin.author ? venue.origin.author == eliza_id : venue.id && !venue.personal;
}

Result<const Writing*> write_card(Transaction& tx, Brief brief) {
  if (const auto home = find_a_home(tx, brief); !home) return std::unexpected(home.error());
  if (const auto room = clear_a_shelf(tx, brief.form); !room) return std::unexpected(room.error());
  Error last{"no_fragments", "Eliza has written all of those that she can think of. Try another."};
  for (int drafts = 1; drafts <= most_drafts; ++drafts) {
    auto draft = stitch(tx, brief);
    if (!draft) {
      last = draft.error();
      continue;
    }
    // A namesake would be replaced, which will do for a scene once she has tried for a fresh name.
    const Writing* namesake = her_namesake(tx, brief.form, draft->card);
    const bool may_rewrite = brief.form == Form::scene && drafts > most_drafts / 2;
    if (namesake && (!may_rewrite || namesake->hidden)) continue;
    auto written = publish_if_flawless(tx, brief.form, std::move(*draft));
    if (written) return written;
    last = {"bad_card", "Eliza tears up her draft: " + written.error().message};
  }
  return std::unexpected(last);
}

Result<const Writing*> adopt_card(Transaction& tx, Brief brief, Value card, const AgentId& source) {
  if (const auto home = find_a_home(tx, brief); !home) return std::unexpected(home.error());
  if (her_namesake(tx, brief.form, card)) return fail("bad_card", "She has a card of that name.");
  if (const auto room = clear_a_shelf(tx, brief.form); !room) return std::unexpected(room.error());
  if (brief.form != Form::venue) card.set("venue", brief.venue.text);
  return publish_if_flawless(tx, brief.form, {std::move(card), {.sources = {source}}});
}

void retire_card(Transaction& tx, const CardId& id) {
  tx.erase<Composition>(id);
  workshop::erase_writing(tx, id);
}

}  // namespace labyrinth::eliza
