#include "terminal/client/kit.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace labyrinth::terminal {

std::vector<KitPlace> kit_in(const WorldView& view) {
  constexpr int most_slots_of_a_kind = 32;
  std::vector<KitPlace> kit;
  if (view.climb) {
    for (const auto& [slot, count] : view.climb->slots)
      kit.insert(kit.end(), static_cast<size_t>(std::clamp(count, 0, most_slots_of_a_kind)),
                 {slot});
  }
  for (const auto& prop : view.inventory.props) {
    const auto place = std::ranges::find_if(kit, [&](const KitPlace& each) {
      return prop.worn && each.slot == prop.slot && !each.prop;
    });
    (place == kit.end() ? kit.emplace_back() : *place).prop = &prop;
  }
  return kit;
}

std::string kit_label(const KitPlace& place) {
  const auto& [slot, prop] = place;
  if (!prop) return capitalize(slot) + ": empty";
  std::string label = capitalize(slot.empty() ? prop->name : slot + ": " + prop->name);
  if (prop->integrity) label += fmt::format(", {}% whole", std::lround(*prop->integrity * 100));
  return slot.empty() && prop->worn ? label + " (in use)" : label;
}

}  // namespace labyrinth::terminal
