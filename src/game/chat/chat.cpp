#include "game/chat/chat.hpp"

#include "game/chat/link_code.hpp"
#include "game/chat/panel.hpp"
#include "game/chat/roles.hpp"

namespace labyrinth {

void add_chat(Rulebook& rulebook) {
  rulebook.add_record<Community>();
  rulebook.add_record<VenueThread>();
  add_panels(rulebook);
  add_members(rulebook);
  add_roles(rulebook);
  add_link_codes(rulebook);
}

}  // namespace labyrinth
