#include "game/workshop/writing.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::workshop {

const CardVersion* Writing::version(int number) const {
  const auto found = std::ranges::find(versions, number, &CardVersion::number);
  return found == versions.end() ? nullptr : &*found;
}

const CardVersion& Writing::latest() const {
  const CardVersion* current = version(pending != 0 ? pending : live);
  return current ? *current : versions.back();
}

std::string_view Writing::state() const {
  if (pending != 0) return "waiting";
  if (hidden) return "hidden";
  return live != 0 ? "live" : "withdrawn";
}

void Writing::list_in(Listings& listings) const {
  listings.add(by_author, author);
  if (printed()) listings.add(in_print, {}, id);
  if (const CardVersion* waiting = version(pending))
    listings.add(for_review, {}, sortable(waiting->at));
}

std::vector<const Writing*> writings_by(Transaction& tx, const AgentId& author) {
  return tx.query(Writing::by_author, author, {.limit = Writing::most_by_one_author});
}

Result<const Writing*> find_own_writing(Transaction& tx, const AgentId& author,
                                        std::string_view text) {
  const Writing* of_kind = nullptr;
  std::vector<std::string> names;
  for (const Writing* each : writings_by(tx, author)) {
    const CardVersion& latest = each->latest();
    if (each->id.text == text || slug(latest.name) == slug(text)) return each;
    names.push_back(latest.name);
    if (each->card_kind == fold(text) && (!of_kind || latest.at >= of_kind->latest().at))
      of_kind = each;
  }
  if (of_kind) return of_kind;
  return fail("unknown_card", "You have written no \"{}\".{} \"cards\" lists yours.", text,
              did_you_mean(text, names));
}

}  // namespace labyrinth::workshop
