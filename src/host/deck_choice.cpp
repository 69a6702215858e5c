#include "host/deck_choice.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "host/folders.hpp"

namespace labyrinth {
namespace {

namespace fs = std::filesystem;

bool is_present(const fs::path& path) {
  std::error_code error;
  // A path that cannot be examined is not known to be gone, and reading it will say what is wrong.
  return fs::status(path, error).type() != fs::file_type::not_found;
}

bool is_same_deck(const fs::path& one, const fs::path& other) {
  std::error_code ignored;
  return fs::equivalent(one, other, ignored);
}

/// Absolute and without a final slash. Links stay links, so that a host can point one elsewhere.
fs::path full_path(const fs::path& path) {
  std::error_code ignored;
  auto full = fs::absolute(path, ignored).lexically_normal();
  // Removing `..` by spelling alone goes astray after a link.
  if (is_present(path) && !is_same_deck(full, path)) full = fs::canonical(path, ignored);
  return full.has_filename() ? full : full.parent_path();
}

std::string name_at(const fs::path& path) {
  const auto full = full_path(path);
  return (full.extension() == ".zip" ? full.stem() : full.filename()).string();
}

/// An absolute path replaces the folder before it.
fs::path path_of_remembered(std::string_view deck) {
  return data_folder() / "decks" / deck;
}

/// The distribution's deck at this path, or with this name if there is nothing at the path.
const fs::path* among(const Distribution& distribution, std::string_view given) {
  const auto found = std::ranges::find_if(distribution.decks, [&](const fs::path& deck) {
    return is_present(given) ? is_same_deck(deck, given) : name_at(deck) == given;
  });
  return found == distribution.decks.end() ? nullptr : &*found;
}

Result<std::string> form_to_remember(std::string_view given) {
  if (is_present(given)) {
    const auto path = full_path(given);
    auto name = path.filename().string();
    return is_same_deck(path, path_of_remembered(name)) ? name : path.string();
  }
  if (!given.empty() && !given.contains('/') && is_present(path_of_remembered(given))) {
    return std::string(given);
  }
  return fail("bad_deck", "{}: there is no such deck: no folder, no zip and no shipped deck",
              given);
}

std::optional<fs::path> find_required(const std::string& name, const fs::path& requirer) {
  if (name.empty() || name.contains('/') || name.starts_with('.')) return std::nullopt;
  for (const auto& folder : {full_path(requirer).parent_path(), data_folder() / "decks"}) {
    for (const auto& path : {folder / name, folder / (name + ".zip")}) {
      if (is_present(path)) return path;
    }
  }
  return std::nullopt;
}

Result<> gather_decks(const fs::path& path, std::set<std::string>& seen, std::vector<Deck>& decks) {
  auto deck = Deck::read(path);
  if (!deck) return std::unexpected(deck.error());
  seen.insert({deck->name(), name_at(path)});
  for (const auto& name : deck->manifest().required) {
    // Loading reports one that is missing, with its line.
    const auto required = seen.contains(name) ? std::nullopt : find_required(name, path);
    if (!required) continue;
    if (auto gathered = gather_decks(*required, seen, decks); !gathered) return gathered;
  }
  decks.push_back(std::move(*deck));
  return {};
}

}  // namespace

bool is_deck_called(const fs::path& deck, std::string_view given) {
  return name_at(deck) == given || full_path(deck) == full_path(given) || is_same_deck(deck, given);
}

Result<> add_deck(Charter& charter, const Distribution& distribution, std::string_view given) {
  if (const auto* own = among(distribution, given)) {
    std::erase(charter.without_decks, name_at(*own));
    return {};
  }
  const auto deck = form_to_remember(given);
  if (!deck) return std::unexpected(deck.error());

  // A deck that has moved keeps its place in the order.
  const auto known = std::ranges::find_if(charter.decks, [&](const std::string& each) {
    const auto path = path_of_remembered(each);
    return is_present(path) ? is_same_deck(path, path_of_remembered(*deck))
                            : name_at(path) == name_at(*deck);
  });
  if (known == charter.decks.end()) {
    charter.decks.push_back(*deck);
  } else {
    *known = *deck;
  }
  return {};
}

void drop_deck(Charter& charter, const Distribution& distribution, std::string_view given,
               Diagnostics& out) {
  std::vector<std::string> names;
  const auto is_meant = [&](const fs::path& deck) {
    names.push_back(name_at(deck));
    return is_deck_called(deck, given);
  };
  if (std::erase_if(charter.decks,
                    [&](const auto& deck) { return is_meant(path_of_remembered(deck)); }) > 0) {
    return;
  }
  if (const auto own = std::ranges::find_if(distribution.decks, is_meant);
      own != distribution.decks.end()) {
    if (std::ranges::count(charter.without_decks, name_at(*own)) == 0) {
      charter.without_decks.push_back(name_at(*own));
    }
    return;
  }
  out.push_back({.severity = Severity::warning,
                 .file = "--without-deck",
                 .message = fmt::format("this world has no deck \"{}\".{}", given,
                                        did_you_mean(given, names))});
}

std::vector<fs::path> decks_in_play(const Charter& charter, const Distribution& distribution,
                                    Diagnostics& out) {
  std::vector<fs::path> paths;
  for (const auto& deck : distribution.decks) {
    if (std::ranges::count(charter.without_decks, name_at(deck)) == 0) paths.push_back(deck);
  }
  for (const auto& deck : charter.decks) {
    if (auto path = path_of_remembered(deck); is_present(path)) {
      paths.push_back(std::move(path));
      continue;
    }
    out.push_back({.severity = Severity::warning,
                   .file = deck,
                   .message = "this deck is gone, so its cards sleep until it returns",
                   .hint = fmt::format("If it moved, give its new path with --deck. To forget it, "
                                       "use --without-deck {}.",
                                       name_at(deck))});
  }
  return paths;
}

Result<std::vector<Deck>> switch_decks(std::vector<Deck> decks,
                                       const std::map<std::string, bool>& switches) {
  for (const auto& [name, is_on] : switches) {
    const auto is_it = [&wanted = name](const Deck& deck) { return deck.answers_to(wanted); };
    if (!is_on) std::erase_if(decks, is_it);
    const auto shipped = path_of_remembered(slug(name));
    if (!is_on || std::ranges::any_of(decks, is_it) || !is_present(shipped)) continue;
    auto deck = Deck::read(shipped);
    if (!deck) return std::unexpected(deck.error());
    decks.push_back(std::move(*deck));
  }
  for (const Deck& deck : decks) {
    for (const auto& needed : deck.manifest().required) {
      const auto thrown = switches.find(slug(needed));
      if (thrown == switches.end() || thrown->second) continue;
      return fail("bad_deck",
                  "\"{0}\" requires the deck \"{1}\". To be without it, first: deck off {0}",
                  slug(deck.name()), thrown->first);
    }
  }
  return decks;
}

Result<std::vector<Deck>> read_with_requirements(const fs::path& path) {
  std::set<std::string> seen;
  std::vector<Deck> decks;
  if (auto gathered = gather_decks(path, seen, decks); !gathered) {
    return std::unexpected(gathered.error());
  }
  return decks;
}

}  // namespace labyrinth
