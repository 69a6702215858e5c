#pragma once

#include <filesystem>

// The `deck` commands. They use the standard streams, and give the exit status.
namespace labyrinth {

int run_deck_new(const std::filesystem::path& folder);
int run_deck_check(const std::filesystem::path& deck);

/// An empty `zip` is the deck's folder with `.zip` added.
int run_deck_pack(const std::filesystem::path& deck, std::filesystem::path zip);

/// One kind's, or with none all of them.
int run_deck_schema(const std::string& kind);

}  // namespace labyrinth
