#include "game/picture_verb.hpp"

#include "game/agents/looking.hpp"
#include "game/journal/diarist.hpp"

namespace labyrinth {
namespace {

struct TakePicture {
  static constexpr std::string_view verb = "picture";
};
LABYRINTH_NO_FIELDS(TakePicture)

Reply take_picture(Transaction& /*tx*/, const TakePicture& /*args*/) {
  return Reply{.picture = "diorama"}
      .say("You hold up your watch, and the world keeps still for it.")
      .offer("Keep it in your journal", Snap{})
      .offer("Look around", Look{});
}

}  // namespace

void add_picture_verb(Rulebook& rulebook) {
  rulebook.add_verb({.help = "Take a picture of what is around you, as a little model."},
                    take_picture);
}

}  // namespace labyrinth
