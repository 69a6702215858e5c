#include "engine/derive.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "engine/cache.hpp"

namespace labyrinth {

const void* Transaction::follow(const Recipe& recipe) {
  const auto name = std::bit_cast<std::array<char, sizeof(void*)>>(recipe.name);
  const auto key_for = [&](std::string_view arguments) {
    return CacheKey{{name.data(), name.size()}, recipe.owner.empty() ? arguments : recipe.owner};
  };
  auto derivation = cache_.derivation(key_for(recipe.arguments));
  if (!derivation || derivation->arguments != recipe.arguments || !is_current(*derivation)) {
    derivation = work_out(recipe);
    if (derivation->lasting) cache_.keep(key_for(derivation->arguments), derivation);
  }
  if (deriving_) {
    auto& grounds = deriving_->grounds;
    grounds.insert(grounds.end(), derivation->grounds.begin(), derivation->grounds.end());
    for (const RecordType* type : derivation->queried) add_once(deriving_->queried, type);
    deriving_->lasting &= derivation->lasting;
  }
  return derivations_.emplace_back(std::move(derivation))->value.get();
}

std::string& Transaction::blank_arguments() {
  // Finding the cards runs listeners, which must neither count as grounds nor reuse this buffer.
  cards();
  arguments_.clear();
  return arguments_;
}

std::shared_ptr<const Derivation> Transaction::work_out(const Recipe& recipe) {
  auto derivation = std::make_shared<Derivation>();
  derivation->arguments = recipe.arguments;
  derivation->cards = cards().serial();
  Derivation* const outer = std::exchange(deriving_, derivation.get());
  try {
    recipe.make(recipe.cook, *derivation);
  } catch (...) {
    deriving_ = outer;
    throw;
  }
  deriving_ = outer;

  auto& grounds = derivation->grounds;
  std::ranges::sort(grounds);
  grounds.erase(std::ranges::unique(grounds).begin(), grounds.end());
  derivation->lasting &= is_current(*derivation);
  return derivation;
}

bool Transaction::is_current(const Derivation& derivation) const {
  // An index learns of this transaction's edits only at its end.
  const auto may_be_listed = [&](const Touched& each) {
    return (each.changed || each.slot->editing) && contains(derivation.queried, each.slot->type);
  };
  return derivation.cards == cards().serial() &&
         std::ranges::all_of(derivation.grounds,
                             [&](Proof proof) { return cache_.ledger().holds(proof); }) &&
         std::ranges::none_of(touched_, may_be_listed);
}

void Transaction::rest_on(Proof proof) {
  constexpr size_t usual_count = 16;
  auto& grounds = deriving_->grounds;
  grounds.reserve(usual_count);
  if (grounds.empty() || grounds.back() != proof) grounds.push_back(proof);
}

void Transaction::spoil_derivation() const {
  deriving_->lasting = false;
}

}  // namespace labyrinth
