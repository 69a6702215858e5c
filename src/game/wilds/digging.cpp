#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

struct DigCell {
  static constexpr std::string_view verb = "dig";
  int x = 0;
  int y = 0;
  int z = 0;
};
LABYRINTH_FIELDS(DigCell, x, y, z)

struct PlaceBlock {
  static constexpr std::string_view verb = "place";
  std::string block;
  int x = 0;
  int y = 0;
  int z = 0;
};
LABYRINTH_FIELDS(PlaceBlock, block, x, y, z)

struct LayLine : PlaceBlock {
  static constexpr std::string_view verb = "line";
  int x2 = 0;
  int y2 = 0;
  int z2 = 0;
};
LABYRINTH_FIELDS_AFTER(LayLine, PlaceBlock, x2, y2, z2)

enum class BoxStyle { solid, hollow, walls };
LABYRINTH_ENUM(BoxStyle, solid, hollow, walls)

struct LayBox : LayLine {
  static constexpr std::string_view verb = "box";
  std::optional<BoxStyle> style;
};
LABYRINTH_FIELDS_AFTER(LayBox, LayLine, style)

struct CellData {
  Nullable<CardId> block;
};
LABYRINTH_FIELDS(CellData, block)

/// By id or name, or by the name of a material for its plainest block. `air` has no id.
Result<CardId> block_to_place(const Catalogue& cards, const std::string& text) {
  if (fold(text) == "air") return CardId();
  const BlockCard* block = known_block(cards, CardId(text));
  const auto named = cards.named<BlockCard>(text);
  if (!block && named) block = *named;
  for (const auto* each : cards.all<BlockCard>()) {
    if (!block && each->material == fold(text)) block = each;
  }
  if (!block) return std::unexpected(named.error());
  if (!is_movable(*block))
    return fail("immovable", "Nobody can place {}. \"blocks\" lists what you can.", block->name);
  return block->id;
}

Result<> check_ends(const LayLine& args) {
  for (const int offset : {args.x, args.y, args.z, args.x2, args.y2, args.z2}) {
    if (offset < -building_reach || offset > building_reach)
      return fail("out_of_reach", "You can reach {} cells each way. Go closer.", building_reach);
  }
  return {};
}

/// Puts `lead` before what the work has to say.
Reply reported(Reply reply, std::string lead) {
  if (!reply.ok) return reply;
  if (!reply.text.empty()) lead += ' ' + reply.text.front();
  reply.text = {std::move(lead)};
  return reply.offer("Undo", UndoWork{});
}

Reply dig_cell(Transaction& tx, const Agent& agent, const DigCell& args) {
  Reply reply = do_work(tx, agent, {{{args.x, args.y, args.z}}}, Manner::replace);
  if (!reply.ok) return reply;
  const auto& work =
      tx.get<Handiwork>(handiwork_key(agent.id, builder_of(tx, agent.id).next_work - 1));
  const BlockCard& dug = *known_block(tx.cards(), work.alterations.begin()->second.front().before);
  return reported(reply.with(CellData{}), fmt::format("Out comes the {}.", dug.name));
}

Reply place_block(Transaction& tx, const Agent& agent, const PlaceBlock& args) {
  const auto block = block_to_place(tx.cards(), args.block);
  if (!block) return refuse(block.error());
  if (!*block) return dig_cell(tx, agent, {args.x, args.y, args.z});
  Reply reply = do_work(tx, agent, {{{args.x, args.y, args.z}, *block}}, Manner::fill_gaps);
  if (!reply.ok) return reply;
  return reported(reply.with(CellData{*block}),
                  fmt::format("In goes the {}.", known_block(tx.cards(), *block)->name));
}

Reply lay_line(Transaction& tx, const Agent& agent, const LayLine& args) {
  const auto block = block_to_place(tx.cards(), args.block);
  if (!block) return refuse(block.error());
  if (const auto ends = check_ends(args); !ends) return refuse(ends.error());
  const Cell run{args.x2 - args.x, args.y2 - args.y, args.z2 - args.z};
  const int steps = std::max({std::abs(run.x), std::abs(run.y), std::abs(run.z), 1});
  std::vector<Brick> bricks;
  for (int at = 0; at <= steps; ++at) {
    const auto part = [&](int whole) {
      return static_cast<int>(std::lround(1.0 * whole * at / steps));
    };
    bricks.push_back({{args.x + part(run.x), args.y + part(run.y), args.z + part(run.z)}, *block});
  }
  return reported(do_work(tx, agent, bricks, Manner::fill_gaps),
                  *block ? "The line is laid." : "The line is dug.");
}

Reply lay_box(Transaction& tx, const Agent& agent, const LayBox& args) {
  const auto block = block_to_place(tx.cards(), args.block);
  if (!block) return refuse(block.error());
  if (const auto ends = check_ends(args); !ends) return refuse(ends.error());
  const auto [west, east] = std::minmax(args.x, args.x2);
  const auto [north, south] = std::minmax(args.y, args.y2);
  const auto [bottom, top] = std::minmax(args.z, args.z2);
  const BoxStyle style = args.style.value_or(BoxStyle::solid);
  std::vector<Brick> bricks;
  for (int z = bottom; z <= top && bricks.size() <= most_cells_worked; ++z) {
    const bool whole =
        style == BoxStyle::solid || (style == BoxStyle::hollow && (z == bottom || z == top));
    for (int y = north; y <= south; ++y) {
      for (int x = west; x <= east; ++x) {
        if (whole || x == west || x == east || y == north || y == south)
          bricks.push_back({{x, y, z}, *block});
      }
    }
  }
  if (bricks.size() > most_cells_worked)
    return refuse("too_large", "A box is at most {} cells. Do it in parts.", most_cells_worked);
  return reported(do_work(tx, agent, bricks, Manner::fill_gaps),
                  *block ? "The box is built." : "The box is dug out.");
}

}  // namespace

void add_digging(Rulebook& rulebook) {
  rulebook.add_verb(
      {.help = "Dig out a block, by its offsets from your feet; Z is up.", .effort = Effort::body},
      dig_cell);
  rulebook.add_verb({.help = "Place a block, by its offsets from your feet; Z is up.",
                     .effort = Effort::body,
                     .completes = {"block"}},
                    place_block);
  rulebook.add_verb({.help = "Lay a line of a block between two offsets. A line of air digs.",
                     .effort = Effort::body,
                     .completes = {"block"}},
                    lay_line);
  rulebook.add_verb(
      {.help = "Fill a box between two offsets: solid, hollow or walls. A box of air digs.",
       .effort = Effort::body,
       .completes = {"block"}},
      lay_box);
}

}  // namespace labyrinth
