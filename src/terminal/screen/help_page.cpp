#include "terminal/screen/help_page.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

constexpr int key_column = 10;
constexpr int help_column = 37;

std::string pad(const std::string& text, int width) {
  return text + repeat(" ", std::max(1, width - width_of(text)));
}

Lines compass_lines(const Keymap& keymap) {
  const auto key = [&](std::string_view direction) {
    const auto keys = keymap.keys_for(fmt::format("step {}", direction));
    return pad(keys.empty() ? "" : keys.front(), 2);
  };
  return {
      {{pad(key("northwest") + key("north") + key("northeast"), key_column), theme::key},
       {"Step, or strike. Arrows and the numpad too."}},
      {{pad(key("west") + "@ " + key("east"), key_column), theme::key},
       {"With Shift, run. Click to go; right-click to look."}},
      {{pad(key("southwest") + key("south") + key("southeast"), key_column), theme::key}},
      {{pad("1 to 9", key_column), theme::key}, {"Take that action, or shift to that timeline."}}};
}

Lines binding_lines(const Keymap& keymap, int width) {
  Lines entries;
  const auto add = [&](const std::string& keys, std::string_view help) {
    entries.push_back({{pad(keys, key_column), theme::key}, {std::string(help)}});
  };
  for (const auto& [command, defaults, help] : Keymap::meanings()) {
    if (!help.empty()) add(join(keymap.keys_for(command), " "), help);
  }
  const auto& known = Keymap::meanings();
  for (const auto& [key, command] : keymap.bindings()) {
    if (std::ranges::find(known, command, &Keymap::Meaning::command) == known.end())
      add(key, fit(command, help_column - key_column - 1));
  }
  if (width < 2 * help_column) return entries;
  const size_t rows = (entries.size() + 1) / 2;
  for (size_t at = rows; at < entries.size(); ++at) {
    Line& left = entries[at - rows];
    left.push_back({repeat(" ", width / 2 + 1 - width_of(left))});
    left.insert(left.end(), entries[at].begin(), entries[at].end());
  }
  entries.resize(rows);
  return entries;
}

}  // namespace

Lines help_lines(const Keymap& keymap, int width) {
  Lines lines = compass_lines(keymap);
  lines.emplace_back();
  append(lines, binding_lines(keymap, width));
  lines.emplace_back();
  const auto explain = [&](Line mark, const std::string& meaning) {
    mark.push_back({repeat(" ", key_column - width_of(mark)) + meaning});
    append(lines, wrap(mark, width, key_column));
  };
  explain({{"× ", theme::danger.on(theme::blood)}}, "A blow is about to fall here.");
  explain({{"r", theme::strong}, {"!", theme::danger}, {" r", theme::strong}, {"z", theme::quiet}},
          "A foe that is hunting you, and one asleep.");
  explain({{"+", theme::key}, {" ?", theme::label}},
          "A door that you know, and one that you do not.");
  explain({{"2", theme::strong}, {"!", theme::danger}, {" 3×", theme::quiet}},
          "On the watch: a foe waits beside you there; your cell is blocked there.");
  lines.emplace_back();
  append(lines,
         wrap({{"The command help lists all else that you can do. To change keys, write lines "
                "such as e = \"explore\" in ~/.config/labyrinth/keys.toml.",
                theme::quiet}},
              width));
  return lines;
}

}  // namespace labyrinth::terminal
