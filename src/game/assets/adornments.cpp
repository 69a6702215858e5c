#include "game/assets/adornments.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "game/agents/introducing.hpp"
#include "game/assets/verbs.hpp"
#include "game/props/outfit.hpp"
#include "game/props/words.hpp"

namespace labyrinth::assets {
namespace {

struct AdornedData {
  bool adorned = true;
};
LABYRINTH_FIELDS(AdornedData, adorned)

Reply show_sitter(Transaction& tx, std::string text) {
  return Reply{.text = {std::move(text)}, .picture = "portrait/" + tx.sender().text}
      .offer("See the gallery", ShowAssets{})
      .with(AdornedData{});
}

Reply ask_which_prop(Transaction& tx, const Asset& asset, std::span<const Prop* const> worn) {
  Reply reply = refuse("which_prop", "Equipment is drawn for a prop that you wear or wield. {}",
                       worn.empty() ? "Find one first." : "Which?");
  for (const Prop* prop : worn) reply.offer(name_of(tx, *prop), Adorn{asset.id, prop->id.text});
  return reply;
}

Reply adorn_portrait(Transaction& tx, const Adorn& args) {
  const auto found = find_asset(tx, args.asset);
  if (!found) return refuse(found.error());
  const Asset& asset = **found;
  if (asset.waiting) return refuse("waiting", "A moderator has yet to see that picture.");
  Adornment adornment{asset.role, {}, asset.id};
  if (asset.role == AssetKind::equipment) {
    const auto worn = worn_by(tx, tx.sender());
    if (!args.prop) return ask_which_prop(tx, asset, worn);
    const auto prop = pick_prop(tx, worn, *args.prop, "You are not wearing");
    if (!prop) return refuse(prop.error());
    adornment.prop = (*prop)->card;
  }
  auto& all = tx.open<Adornments>(tx.sender()).all;
  std::erase_if(all, [&](const Adornment& each) {
    return each.role == adornment.role && each.prop == adornment.prop;
  });
  all.push_back(adornment);
  keep_last(all, Adornments::most_kept);
  tx.edit(asset).unused_since.reset();
  return show_sitter(tx, "You hold still, and the paint moves.");
}

Reply unadorn_portrait(Transaction& tx, const Unadorn& args) {
  const auto is_meant = [&](const Adornment& each) { return !args.kind || each.role == args.kind; };
  if (std::erase_if(tx.open<Adornments>(tx.sender()).all, is_meant) == 0) {
    return refuse("not_adorned", "There is no such picture in your portrait.")
        .offer("See the gallery", ShowAssets{});
  }
  return show_sitter(tx, "It comes off with a damp cloth.");
}

void offer_gallery(Transaction& tx, Introducing& introducing) {
  if (introducing.agent.id == tx.sender())
    introducing.reply.offer("Change your portrait", ShowAssets{});
}

}  // namespace

void Adornments::list_in(Listings& listings) const {
  std::set<std::string> addresses;
  for (const Adornment& each : all) addresses.insert(each.asset);
  for (const auto& address : addresses) listings.add(by_asset, address);
}

bool is_adorned_with(Transaction& tx, const AgentId& agent, const Asset& asset) {
  const auto* adornments = tx.find<Adornments>(agent);
  return adornments && std::ranges::count(adornments->all, asset.id, &Adornment::asset) > 0;
}

void add_adornments(Rulebook& rulebook) {
  rulebook.add_record<Adornments>();
  rulebook.add_verb({.help = "Put an asset in your portrait. Equipment is drawn for a worn prop.",
                     .completes = {"", "carried"}},
                    adorn_portrait);
  rulebook.add_verb({.help = "Take the assets of one kind, or all, out of your portrait."},
                    unadorn_portrait);
  rulebook.listen(offer_gallery);
}

}  // namespace labyrinth::assets
