#include "game/wilds/sketches.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "base/text.hpp"
#include "game/wilds/advice.hpp"
#include "game/wilds/blocks.hpp"
#include "game/wilds/building_verbs.hpp"
#include "game/wilds/tract.hpp"
#include "game/wilds/works.hpp"

namespace labyrinth {
namespace {

constexpr size_t longest_sketch_name = 32;

struct SketchBuild {
  static constexpr std::string_view verb = "sketch";
  std::string name;
  int x = 0;
  int y = 0;
  int z = 0;
  int x2 = 0;
  int y2 = 0;
  int z2 = 0;
};
LABYRINTH_FIELDS(SketchBuild, name, x, y, z, x2, y2, z2)

struct ScrapBuild {
  static constexpr std::string_view verb = "scrap";
  std::string name;
};
LABYRINTH_FIELDS(ScrapBuild, name)

struct BuildsData {
  std::vector<BuildOnHand> builds;
};
LABYRINTH_FIELDS(BuildsData, builds)

std::string sketch_key(const AgentId& agent, std::string_view name) {
  return fmt::format("{}/{}", agent.text, name);
}

/// What the agent cannot see is left out, or a sketch would show the inside of any locked room.
Result<Pattern> copy_box(Transaction& tx, const Agent& agent, Cell low, Cell size) {
  const Scenery seen = scenery_of(tx, agent.id).value();
  const Cell feet =
      is_in_wilds(tx, agent) ? relative_to(seen.origin, whereabouts(tx, agent)) : agent.position;
  const auto blocks = blocks_of(tx.cards(), seen.palette);
  Pattern pattern{size};
  for (int at = 0; at < size.x * size.y * size.z; ++at) {
    const Cell cell{at % size.x, at / size.x % size.y, at / (size.x * size.y)};
    const uint8_t index =
        seen.voxels.at({feet.x + low.x + cell.x, feet.y + low.y + cell.y, feet.z + low.z + cell.z});
    if (index == 0) pattern.set(cell, {});
    if (blocks[index] && is_movable(*blocks[index])) pattern.set(cell, blocks[index]->id);
  }
  if (cost_of(tx.cards(), pattern).empty())
    return fail("nothing_to_do",
                "You see nothing in that box to sketch. Z is up, and the ground is at -1.");
  return pattern;
}

Reply sketch_build(Transaction& tx, const Agent& agent, const SketchBuild& args) {
  if (const auto ground = check_building_ground(tx, agent); !ground) return refuse(ground.error());
  const std::string name = slug(args.name);
  if (name.empty() || code_points(name).size() > longest_sketch_name)
    return refuse("bad_name", "A sketch's name is 1 to {} letters and digits.",
                  longest_sketch_name);
  if (const auto* card = tx.cards().find<BuildCard>(name); card && card->has_tag("plan"))
    return refuse("bad_name", "Everyone has a build called {}. Choose another name.", name);
  for (const int offset : {args.x, args.y, args.z, args.x2, args.y2, args.z2}) {
    if (offset < -building_reach || offset > building_reach)
      return refuse("out_of_reach", "You can sketch {} cells each way. Go closer.", building_reach);
  }
  const Cell size{std::abs(args.x2 - args.x) + 1, std::abs(args.y2 - args.y) + 1,
                  std::abs(args.z2 - args.z) + 1};
  if (std::max({size.x, size.y, size.z}) > Pattern::largest.x)
    return refuse("too_large", "A sketch is at most {} cells each way. Do it in parts.",
                  Pattern::largest.x);
  auto pattern = copy_box(
      tx, agent, {std::min(args.x, args.x2), std::min(args.y, args.y2), std::min(args.z, args.z2)},
      size);
  if (!pattern) return refuse(pattern.error());

  if (const auto kept = keep_sketch(tx, agent.id, name, *pattern); !kept)
    return refuse(kept.error());
  return Reply{}
      .say(
          "You sketch all that you can see of it, and write \"{}\" underneath. Another would take "
          "{}.",
          name, list_materials(tx.cards(), cost_of(tx.cards(), *pattern), 1))
      .offer("Build another", StampBuild{name});
}

Reply scrap_build(Transaction& tx, const Agent& agent, const ScrapBuild& args) {
  const std::string name = slug(args.name);
  if (std::erase(tx.open<Builder>(agent.id).sketches, name) == 0)
    return refuse("unknown_build", "You have no sketch of that name.")
        .offer("Your builds", ShowBuilds{});
  tx.erase<SavedBuild>(sketch_key(agent.id, name));
  return Reply{}.say("You tear out the page.");
}

Reply show_builds(Transaction& tx, const Agent& agent, const ShowBuilds& /*args*/) {
  constexpr size_t most_offered = 6;
  BuildsData data{builds_on_hand(tx, agent.id)};
  const auto pattern_of = [&](const BuildOnHand& build) -> const Pattern& {
    return **pattern_named(tx, agent.id, build.id);
  };
  std::ranges::stable_sort(data.builds, {}, [&](const BuildOnHand& build) {
    return trouble_of(tx, agent, pattern_of(build));
  });
  const std::string stock = list_materials(tx.cards(), builder_of(tx, agent.id).stock, 1);
  Reply reply{.title = "Builds"};
  reply.say("Choose one, and you will put it up on the nearest open ground. You have {}.",
            stock.empty() ? "no materials yet" : stock);
  for (const auto& build : data.builds) {
    const auto* card = tx.cards().find<BuildCard>(build.id);
    reply.fields.push_back(
        {capitalize(build.name),
         fmt::format("{}It takes {}.", card && card->has_tag("plan") ? card->description + " " : "",
                     list_materials(tx.cards(), cost_of(tx.cards(), pattern_of(build)), 1))});
    if (reply.actions.size() < most_offered)
      reply.offer("Build: " + build.name, StampBuild{build.id});
  }
  return reply.with(data);
}

void audit_sketches(Transaction& tx, const Builder& builder, Findings& findings) {
  for (const auto& name : builder.sketches) {
    if (!tx.find<SavedBuild>(sketch_key(builder.id, name)))
      findings.push_back("has lost the sketch " + name);
  }
}

}  // namespace

std::vector<BuildOnHand> builds_on_hand(Transaction& tx, const AgentId& agent) {
  std::vector<BuildOnHand> builds;
  for (const auto& name : builder_of(tx, agent).sketches)
    builds.push_back({name, name, tx.get<SavedBuild>(sketch_key(agent, name)).pattern.size});
  for (const auto* card : tx.cards().listed<BuildCard>("tag:plan"))
    builds.push_back({card->id.text, card->name, card->pattern.size});
  return builds;
}

Result<const Pattern*> pattern_named(Transaction& tx, const AgentId& agent, std::string_view text) {
  if (const auto* saved = tx.find<SavedBuild>(sketch_key(agent, slug(text))))
    return &saved->pattern;
  if (const auto card = tx.cards().named<BuildCard>(text); card && (*card)->has_tag("plan"))
    return &(*card)->pattern;
  std::vector<std::string> ids;
  for (const auto& build : builds_on_hand(tx, agent)) ids.push_back(build.id);
  return fail("unknown_build", "You have no build called \"{}\".{}", shorten(text, 40),
              did_you_mean(text, ids));
}

Result<> keep_sketch(Transaction& tx, const AgentId& agent, const std::string& name,
                     Pattern pattern) {
  auto& sketches = tx.open<Builder>(agent).sketches;
  if (add_once(sketches, name) && sketches.size() > Builder::most_sketches)
    return fail("too_many", "You can keep {} sketches. Scrap one first.", Builder::most_sketches);
  tx.put(SavedBuild{sketch_key(agent, name), std::move(pattern)});
  return {};
}

void add_sketches(Rulebook& rulebook) {
  rulebook.add_record<SavedBuild>();
  rulebook.add_audit(audit_sketches);
  rulebook.add_verb({.help = "The builds that you can stamp, and what each takes."}, show_builds);
  rulebook.add_verb({.help = "Save the box between two offsets as a build, under a name."},
                    sketch_build);
  rulebook.add_verb({.help = "Throw away one of your sketches.", .completes = {"build"}},
                    scrap_build);
}

}  // namespace labyrinth
