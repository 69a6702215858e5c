#include "game/workshop/workshop.hpp"

#include "game/accounts/care.hpp"
#include "game/workshop/limits.hpp"
#include "game/workshop/press.hpp"
#include "game/workshop/verbs.hpp"

namespace labyrinth::workshop {
namespace {

void erase_works(Transaction& tx, Forgetting& forgetting) {
  for (const Writing* writing : writings_by(tx, forgetting.account.id))
    erase_writing(tx, writing->id);
}

}  // namespace

void add_workshop(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<PenRules>();
  rulebook.add_record<Quota>();
  rulebook.listen(erase_works);
  add_press(rulebook);
  add_pen(rulebook);
  add_drafts(rulebook);
  add_portfolio(rulebook);
  add_export(rulebook);
  add_visits(rulebook);
  add_stories(rulebook);
}

}  // namespace labyrinth::workshop
