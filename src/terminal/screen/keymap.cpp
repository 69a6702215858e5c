#include "terminal/screen/keymap.hpp"

#include <cstdlib>

#include "base/files.hpp"
#include "base/lists.hpp"
#include "base/text.hpp"
#include "cards/toml.hpp"

namespace labyrinth::terminal {
namespace {

constexpr size_t largest_key_file = size_t{64} << 10;

std::vector<std::string> key_names() {
  std::vector<std::string> names;
  for (const auto name : split("up down left right home end pageup pagedown shift-up shift-down "
                               "shift-left shift-right shift-tab enter tab space escape backspace "
                               "delete insert",
                               ' '))
    names.emplace_back(name);
  for (int number = 0; number <= 9; ++number) names.push_back(fmt::format("numpad{}", number));
  for (int number = 1; number <= 12; ++number) names.push_back(fmt::format("f{}", number));
  // The rest are the terminal's own, or the same as Backspace, Tab and Enter.
  for (const char letter : std::string_view("abdefgknoprtuvwxy"))
    names.push_back(fmt::format("ctrl-{}", letter));
  return names;
}

std::filesystem::path own_key_file() {
  if (const char* config = std::getenv("XDG_CONFIG_HOME"); config && config[0] == '/')
    return std::filesystem::path(config) / "labyrinth/keys.toml";
  const char* home = std::getenv("HOME");
  return home ? std::filesystem::path(home) / ".config/labyrinth/keys.toml" : "";
}

}  // namespace

const std::vector<Keymap::Meaning>& Keymap::meanings() {
  static const std::vector<Meaning> all{
      {"step north", "k up numpad8"},
      {"step south", "j down numpad2"},
      {"step west", "h left numpad4"},
      {"step east", "l right numpad6"},
      {"step northwest", "y home numpad7"},
      {"step northeast", "u pageup numpad9"},
      {"step southwest", "b end numpad1"},
      {"step southeast", "n pagedown numpad3"},
      {"@run north", "K shift-up"},
      {"@run south", "J shift-down"},
      {"@run west", "H shift-left"},
      {"@run east", "L shift-right"},
      {"@run northwest", "Y"},
      {"@run northeast", "U"},
      {"@run southwest", "B"},
      {"@run southeast", "N"},
      {"@1", "1"},
      {"@2", "2"},
      {"@3", "3"},
      {"@4", "4"},
      {"@5", "5"},
      {"@6", "6"},
      {"@7", "7"},
      {"@8", "8"},
      {"@9", "9"},
      {"@first", "enter", "Take the first action"},
      {"@actions", "space", "List all the actions"},
      {"explore", "x o", "Explore"},
      {"scout", "X", "Scout: stop at what is new"},
      {"browse", "s", "Search the venue"},
      {"take", "g ,", "Pick up"},
      {"ascend", "< >", "Take an exit"},
      {"wait", ". numpad5", "Wait a turn"},
      {"rest", "z", "Rest"},
      {"fight", "f", "Fight until done, or hurt"},
      {"attack", "tab", "Strike the nearest foe"},
      {"counter", "c", "Counter"},
      {"daemon", "d", "Loose your daemon"},
      {"@specials", "a", "Use a special"},
      {"@look", "; v", "Look with a cursor"},
      {"look", "w", "Say where you are"},
      {"@pack", "i", "Props and slots"},
      {"@map", "m", "The map, or the route"},
      {"me", "C", "Your sheet"},
      {"@story", "p ctrl-p", "The story so far"},
      {"@command", ": /", "Type any command"},
      {"@say", "t", "Talk"},
      {"@picture", "P", "Save the reply's picture"},
      {"@zoom", "+ -", "Wide or narrow cells"},
      {"scores", "S", "Scores"},
      {"@restart", "R", "Start another climb"},
      {"@help", "? f1", "This page"},
      {"@menu", "escape", "The menu"},
      {"@quit", "Q", "Quit; all is saved"},
  };
  return all;
}

Keymap::Keymap() {
  for (const auto& meaning : meanings()) {
    for (const auto key : split(meaning.keys, ' ')) bindings_.emplace_back(key, meaning.command);
  }
}

Result<Keymap> Keymap::load(const std::string& file) {
  const auto path = file.empty() ? own_key_file() : std::filesystem::path(file);
  Keymap keymap;
  std::error_code ignored;
  if (file.empty() && !std::filesystem::exists(path, ignored)) return keymap;
  const auto bytes = read_file(path, largest_key_file);
  if (!bytes) return fail("bad_keys", "{}: {}", path.string(), bytes.error().message);
  const auto table = parse_toml(*bytes);
  if (!table)
    return fail("bad_keys", "{}:{}: {}", path.string(), table.error().line, table.error().message);
  for (const auto& [key, command] : *table->as<Value::Object>()) {
    const auto bound =
        command.as<std::string>()
            ? keymap.bind(key, std::string(trim(command.text())))
            : fail("bad_keys", R"(a key takes a command in quotes, as in e = "explore")");
    if (!bound)
      return fail("bad_keys", "{}:{}: {}", path.string(), command.line, bound.error().message);
  }
  return keymap;
}

Result<> Keymap::bind(const std::string& key, const std::string& command) {
  const bool is_character = code_points(key).size() == 1;
  const std::string name = key == " " ? "space" : is_character ? key : fold(key);
  if (!is_character && !contains(key_names(), name))
    return fail("bad_keys", "no key that can be bound is called \"{}\".{}", key,
                did_you_mean(key, key_names()));
  std::vector<std::string> own;
  for (const auto& meaning : meanings()) own.emplace_back(meaning.command);
  if (command.starts_with('@') && !contains(own, command))
    return fail("bad_keys", "the client has no command \"{}\".{}", command,
                did_you_mean(command, own));
  std::erase_if(bindings_, [&](const auto& each) { return each.first == name; });
  // First, so that the player's own key is the one that the screen names.
  if (!command.empty()) bindings_.emplace(bindings_.begin(), name, command);
  return {};
}

std::string Keymap::command_of(std::string_view key) const {
  for (const auto& [bound, command] : bindings_) {
    if (bound == key) return command;
  }
  return {};
}

std::vector<std::string> Keymap::keys_for(std::string_view command) const {
  std::vector<std::string> keys;
  for (const auto& [key, bound] : bindings_) {
    if (bound == command)
      keys.push_back(key == "escape" ? "Esc" : code_points(key).size() > 1 ? capitalize(key) : key);
  }
  return keys;
}

}  // namespace labyrinth::terminal
