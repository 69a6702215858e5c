#include "game/workshop/pen.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "game/places/block_card.hpp"
#include "game/scenes/budget.hpp"
#include "game/scenes/scene_card.hpp"
#include "game/workshop/card_text.hpp"
#include "game/workshop/publishing.hpp"
#include "game/workshop/trial.hpp"
#include "game/workshop/verbs.hpp"

namespace labyrinth::workshop {
namespace {

/// Every node makes a new catalogue for it.
constexpr int64_t steps_to_publish = 500'000;

struct Propose {
  static constexpr std::string_view verb = "propose";
  std::string kind;
  Value card;
};
LABYRINTH_FIELDS(Propose, kind, card)

struct VetCard {
  static constexpr std::string_view verb = "vet";
  std::string kind;
  Value card;
};
LABYRINTH_FIELDS(VetCard, kind, card)

struct PennedData {
  CardId id;
  std::string kind;
  std::string name;
  int version = 0;
  std::string state;
};
LABYRINTH_FIELDS(PennedData, id, kind, name, version, state)

struct VettedData {
  bool sound = false;
  CardId id;
  std::optional<std::string> replaces;
};
LABYRINTH_FIELDS(VettedData, sound, id, replaces)

struct PaintableBlock {
  CardId id;
  std::string name;
  BlockShape shape = BlockShape::ground;
  std::string color;
  std::string glyph;
  std::string icon;
  decltype(BlockCard::texture) texture;
  std::string glow;
};
LABYRINTH_FIELDS(PaintableBlock, id, name, shape, color, glyph, icon, texture, glow)

/// What an editor needs to know to keep within the limits.
struct PenData {
  Publishing publishing = Publishing::live;
  int quota = 0;
  int power = 0;
  std::map<std::string, std::vector<std::string>> fields;
  std::vector<std::string> tags;
  std::vector<std::string> roles;
  std::vector<std::string> functions;
  std::vector<PaintableBlock> blocks;
};
LABYRINTH_FIELDS(PenData, publishing, quota, power, fields, tags, roles, functions, blocks)

struct PenLesson {
  std::string_view kind;
  std::string_view example;
  std::string_view advice;
};

constexpr PenLesson pen_lessons[] = {
    {"venue",
     "The Tea Shed: Rain ticks on a tin roof, and every cup is somebody's favourite. | tags: "
     "small, kitchen",
     "A name, a colon, and what one sees. It turns up behind other players' doors."},
    {"prop", "brass kettle: It hums when it is pleased. | attack: 1 | utility: boil",
     "Name it in lower case. Visitors find it by browsing in your venue."},
    {"scene",
     "Tea for Two | The kettle clears its throat. | * [Pour] It is the best cup of your life. | * "
     "[Wait] It sulks, and boils over.",
     "A name, and then the story, in Ink: each * is a choice, and what follows the brackets is "
     "what happens."}};

bool has_penned(Transaction& tx, std::string_view kind) {
  return std::ranges::any_of(writings_by(tx, tx.sender()), [&](const Writing* each) {
    return each->card_kind == kind && each->is_in_use();
  });
}

void offer_next_lesson(Transaction& tx, Reply& reply) {
  for (const PenLesson& lesson : pen_lessons) {
    if (has_penned(tx, lesson.kind)) continue;
    reply.offer(fmt::format("Write a {}", lesson.kind), Pen{std::string(lesson.kind)});
    return;
  }
}

Reply introduce_pen(Transaction& tx) {
  const auto& rules = tx.rules<PenRules>();
  PenData data{rules.pen,     quota_of(tx, tx.sender()),   rules.pen_power, {},
               open_tags(tx), open_roles(tx, tx.sender()), open_functions()};
  for (const BlockCard* block : tx.cards().all<BlockCard>()) {
    data.blocks.push_back({block->id, block->name, block->shape, block->color, block->glyph,
                           block->icon, block->texture, block->glow});
  }
  Reply reply{.title = "Eliza's Spare Pen"};
  reply.say(
      "“I cannot think of everything,” says Eliza. “Write me a place, a thing to find in it, "
      "and something that happens there.”");
  reply.say("What you write {}, with your name on it. One line is enough:",
            rules.pen == Publishing::live ? "is in the world at once"
                                          : "enters the world once a moderator has read it");
  reply.say("pen venue The Tea Shed: Rain ticks on a tin roof.");
  for (const PenLesson& lesson : pen_lessons) {
    data.fields[std::string(lesson.kind)] = open_fields(lesson.kind);
    reply.offer(fmt::format("Write a {}", lesson.kind), Pen{std::string(lesson.kind)});
  }
  reply.offer("Start from something here", Derive{});
  if (!writings_by(tx, tx.sender()).empty()) reply.offer("Your cards", ShowCards{});
  return reply.with(data);
}

Reply teach_kind(Transaction& tx, std::string_view text) {
  const auto kind = kind_called(tx, text);
  if (!kind) return refuse(kind.error());
  Reply reply{.title = fmt::format("Writing a {}", (*kind)->kind)};
  auto fields = open_fields((*kind)->kind);
  const auto* lesson = std::ranges::find(pen_lessons, (*kind)->kind, &PenLesson::kind);
  if (lesson == std::end(pen_lessons)) {
    for (const FieldType& field : (*kind)->type->fields) fields.emplace_back(field.name);
    reply.say("A moderator reads this kind of card first. Send it as JSON, or like this:");
    reply.say("propose {} Its Name: Its description. | field: value", (*kind)->kind);
  } else {
    reply.say("{} Type something like this; a | or a new line parts one line from the next.",
              lesson->advice);
    reply.say("pen {} {}", lesson->kind, lesson->example);
  }
  reply.fields.push_back({"Its fields", join(fields, ", ")});
  return reply.offer("Start from something here", Derive{});
}

Reply pen_card(Transaction& tx, const Pen& args) {
  if (!args.kind && args.card)
    return refuse("bad_arguments", "Say which kind of card it is: venue, prop or scene.");
  if (!args.kind) return introduce_pen(tx);
  if (!args.card) return teach_kind(tx, *args.kind);
  return submit_card(tx, {tx.sender(), *args.kind, *args.card});
}

Reply propose_card(Transaction& tx, const Propose& args) {
  return submit_card(tx, {tx.sender(), args.kind, args.card, true});
}

std::optional<std::string> name_replaced(Transaction& tx, const Vetted& vetted) {
  const auto* earlier = tx.find<Writing>(vetted.id);
  if (!earlier || !earlier->is_in_use()) return std::nullopt;
  return earlier->latest().name;
}

Reply try_card(Transaction& tx, const VetCard& args) {
  const auto vetted = vet_on_budget(tx, {tx.sender(), args.kind, args.card});
  if (!vetted) return refuse(vetted.error());
  Reply reply{.text = {vetted->is_sound() ? "Eliza would take that as it stands."
                                          : "Eliza would hand that back."}};
  return with_problems(std::move(reply), vetted->problems)
      .with(VettedData{vetted->is_sound(), vetted->id, name_replaced(tx, *vetted)});
}

Reply announce_card(Transaction& tx, const Writing& writing,
                    const std::optional<std::string>& replaced) {
  const CardVersion& version = writing.latest();
  Reply reply{.title = capitalize(version.name)};
  if (writing.pending != 0) {
    reply.say("Your {} waits for a moderator to read it. You will be told.", writing.card_kind);
  } else {
    reply.say("The ink dries, and your {} is in the world.", writing.card_kind);
  }
  if (replaced && *replaced != version.name) {
    reply.say("It takes the place of {}, which \"rewind {}\" brings back.", *replaced,
              writing.card_kind);
  }
  if (writing.card_kind == SceneCard::kind)
    reply.offer("Play it through", Rehearse{writing.id.text});
  if (!tx.cards().listed<VenueCard>("author:" + writing.author.text).empty())
    reply.offer("Visit your venue", Visit{writing.author.text});
  offer_next_lesson(tx, reply);
  return reply.offer("Your cards", ShowCards{})
      .with(PennedData{writing.id, writing.card_kind, version.name, version.number,
                       std::string(writing.state())});
}

}  // namespace

Result<Vetted> vet_on_budget(Transaction& tx, const Submission& submission) {
  if (const auto budget = check_ink_budget(tx, tx.sender()); !budget)
    return std::unexpected(budget.error());
  Vetted vetted = vet_card(tx, submission);
  charge_ink_steps(tx, tx.sender(), vetted.steps);
  return vetted;
}

Reply submit_card(Transaction& tx, const Submission& submission) {
  if (tx.rules<PenRules>().pen == Publishing::off)
    return refuse("pen_off",
                  "This world takes no cards from players. \"ink\" still plays a story.");
  const auto vetted = vet_on_budget(tx, submission);
  if (!vetted) return refuse(vetted.error());
  if (!vetted->is_sound()) return refuse_card(*vetted);
  spend_ink_steps(tx, tx.sender(), steps_to_publish);
  const auto replaced = name_replaced(tx, *vetted);
  const Writing& writing = publish_card(tx, submission.author, *vetted);
  return with_problems(announce_card(tx, writing, replaced), vetted->problems);
}

void add_pen(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Write a venue, a prop or a scene into the world. Alone, it shows how.",
       .verbatim = true},
      pen_card);
  rulebook.add_verb({.help = "Send the moderators a card of any kind, free of the limits on pen.",
                     .verbatim = true},
                    propose_card);
  rulebook.add_verb({.help = "Check a card as pen would, and publish nothing.", .verbatim = true},
                    try_card);
}

}  // namespace labyrinth::workshop
