#include "game/care/care.hpp"

#include "game/care/erasure.hpp"
#include "game/care/reports.hpp"
#include "game/care/sanctions.hpp"
#include "game/care/verbs.hpp"

namespace labyrinth::care {

void add_care(Rulebook& rulebook) {
  add_erasure(rulebook);
  add_sanctions(rulebook);
  add_audit_log(rulebook);
  add_comforts(rulebook);
  add_reports(rulebook);
  add_review(rulebook);
  add_oversight(rulebook);
  add_deck_switches(rulebook);
  add_forget(rulebook);
}

}  // namespace labyrinth::care
