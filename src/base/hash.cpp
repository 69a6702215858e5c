#include "base/hash.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace labyrinth {

size_t quick_hash(std::string_view text, size_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

}  // namespace labyrinth
