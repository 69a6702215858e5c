#include "game/agents/nature.hpp"

#include "base/text.hpp"
#include "game/agents/movement.hpp"

namespace labyrinth {
namespace {

constexpr std::array daemon_starts{"Ash",  "Bel", "Cor", "Dim", "Fen",  "Gris", "Hob",
                                   "Ix",   "Jun", "Lum", "Mor", "Nim",  "Or",   "Pip",
                                   "Quil", "Sor", "Tam", "Ves", "Wick", "Zel"};
constexpr std::array daemon_ends{"a",   "wick", "ander", "ble", "et", "ith",
                                 "kin", "low",  "o",     "rel", "sy", "us"};
constexpr std::array ghost_moods{
    "Bashful", "Brisk",    "Damp",  "Drowsy", "Faint",   "Fretful",    "Gallant",   "Hollow",
    "Idle",    "Jolly",    "Lofty", "Misty",  "Muffled", "Patient",    "Prim",      "Restless",
    "Rueful",  "Rustling", "Shy",   "Solemn", "Tardy",   "Threadbare", "Wandering", "Wistful"};
constexpr std::array ghost_trades{"Baker",     "Bellringer", "Bridesmaid",  "Butler",   "Chandler",
                                  "Cobbler",   "Drummer",    "Duchess",     "Ferryman", "Fiddler",
                                  "Governess", "Juggler",    "Lamplighter", "Lodger",   "Milkmaid",
                                  "Miller",    "Pedlar",     "Piper",       "Postman",  "Scribe",
                                  "Shepherd",  "Sweep",      "Tailor",      "Uncle"};
constexpr std::array cloak_colors{"#e0685c", "#e8934a", "#e3c454", "#9cc45c", "#56b88a", "#4fb8c4",
                                  "#5c9ce6", "#8a86ec", "#b97ce0", "#e07cb4", "#d8cdb8", "#b08a62"};
constexpr std::array eye_colors{"Grey", "Green", "Amber", "Brown", "Black", "Blue", "Mismatched"};
constexpr std::array face_marks{"freckles in a suspiciously regular pattern",
                                "one white eyebrow",
                                "a cowlick that points north",
                                "a very faint seam behind the ear",
                                "a chipped front tooth",
                                "a dimple that arrives early",
                                "hair the colour of old copper wire",
                                "the look of having been left out in the rain"};
constexpr std::array physiques{"lanky",   "stout", "small and quick",  "broad-shouldered",
                               "willowy", "wiry",  "round and steady", "tall enough to duck"};
constexpr std::array voices{"rain on a roof",        "a cello in the next room",
                            "a gate that wants oil", "a kettle about to sing",
                            "gravel and honey",      "a page being turned",
                            "a small brass bell",    "someone telling a secret"};

/// Moves points between attributes, which keeps their sum.
Attributes draw_attributes(Dice& dice) {
  constexpr int moves = 12;
  Attributes drawn;
  const std::array scores{&drawn.strength, &drawn.armor,        &drawn.finesse,
                          &drawn.critical, &drawn.intelligence, &drawn.stamina};
  for (int move = 0; move < moves; ++move) {
    int& loser = *dice.pick(scores);
    int& gainer = *dice.pick(scores);
    if (loser == 1 || gainer == 9) continue;
    --loser;
    ++gainer;
  }
  return drawn;
}

/// Two draws in a fixed order, which the arguments of one call would not have.
template <class First, class Second>
std::string draw_pair(Dice& dice, const First& firsts, std::string_view between,
                      const Second& seconds) {
  std::string text = dice.pick(firsts);
  return text.append(between).append(dice.pick(seconds));
}

void remark_on_arrival(Transaction& tx, Arrived& arrived) {
  constexpr double remark_chance = 15;
  if (arrived.way != Way::door) return;
  const auto& nature = tx.get<Nature>(arrived.agent.id);
  const auto* daemon = tx.cards().find<DaemonCard>(nature.daemon);
  if (!daemon || daemon->remarks.empty()) return;
  Dice& dice = tx.dice(nature.id, Stream::cosmetic);
  if (!dice.chance(remark_chance)) return;
  tx.tell(nature.id,
          Reply{}.say("{}, your daemon: {}", nature.daemon_name, dice.pick(daemon->remarks)));
}

double attribute_fact(Transaction& tx, const AgentId& agent, std::string_view name) {
  return tx.get<Nature>(agent).attributes.named(name).value_or(0);
}

}  // namespace

Result<int> Attributes::named(std::string_view name) const {
  std::vector<std::string> names;
  for (const auto& field : type_of<Attributes>.fields) {
    if (field.name == fold(name)) return reflection::as<int>(field.in(this));
    names.emplace_back(field.name);
  }
  return fail("unknown_attribute", "\"{}\" is not one of {}.", name, join_prose(names, "or"));
}

std::string name_of(Planet planet) {
  return capitalize(name_of_choice(planet));
}

std::string name_of(Team team) {
  return "Ghost " + capitalize(name_of_choice(team));
}

Nature nature_of(Transaction& tx, const Account& account) {
  // Each part has dice of its own, so that what others can see tells nothing of the ghost.
  const auto dice_for = [&](std::string_view part) {
    return tx.fixed_dice(fmt::format("{}/{}", part, account.identity));
  };
  Dice body = dice_for("body");
  Dice companion = dice_for("daemon");
  Dice ghost = dice_for("ghost");
  Nature nature{
      .id = account.id,
      .attributes = draw_attributes(body),
      .daemon_name = draw_pair(companion, daemon_starts, "", daemon_ends),
      .ghost = "the " + draw_pair(ghost, ghost_moods, " ", ghost_trades),
      .team = static_cast<Team>(dice_for("team").below(std::ssize(type_of<Team>.choices))),
      .planet = static_cast<Planet>(
          tx.fixed_dice("planet/" + account.community).below(std::ssize(type_of<Planet>.choices))),
      .color = body.pick(cloak_colors),
      .face = draw_pair(body, eye_colors, " eyes and ", face_marks)};
  if (const auto& daemons = tx.cards().all<DaemonCard>(); !daemons.empty()) {
    const DaemonCard& daemon = *companion.pick(daemons);
    nature.daemon = daemon.id;
    nature.daemon_name = daemon.name;
  }
  return nature;
}

std::string draw_bearing(Dice& dice) {
  return draw_pair(dice, physiques, ", with a voice like ", voices);
}

void add_nature(Rulebook& rulebook) {
  rulebook.vocabulary.add_kind<DaemonCard>();
  rulebook.add_record<Nature>();
  rulebook.add_fact({"attribute", "word", "An attribute, from 1 to 9."}, attribute_fact);
  rulebook.listen(remark_on_arrival);
}

}  // namespace labyrinth
