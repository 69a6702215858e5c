#include <fmt/core.h>

#include <stdexcept>

#include "ink/compiler/compile.hpp"
#include "ink/runtime/runner.hpp"
#include "timing.hpp"

namespace labyrinth::ink {
namespace {

struct Runaway {
  std::string_view name;
  std::string_view body;
};

constexpr Runaway runaways[] = {
    {"diverts", "~ n = 0"},
    {"arithmetic", "~ n = (n * 7 + 3) % 1001 / 2"},
    {"floats", "~ x = POW(1.5, 2.5) + POW(10, 38) % 0.37"},
    {"printing numbers", "~ s = \"{x / 3} {n}\""},
    {"functions", "~ n = same(same(n))"},
    {"threads", "<- aside"},
    {"fallback choices", "+ ->\n-"},
    {"hidden choices", "+ {false} [Some text # and a tag]\n+ ->\n-"},
    {"shuffles", "~ s = \"{~a|b|c|d|e|f|g|h}\""},
    {"glue", "~ s = \"a<>b<> <>c{same(1)}\""},
    {"short strings", "~ s = \"a\" + \"b\""},
    {"long strings", "~ s = long + long"},
    {"searching strings", "~ n = long ? \"aaaaaaaaaaaaaaab\""},
    {"short lists", "~ l = (i1, i2) + i3 - i1"},
    {"long lists", "~ l = LIST_INVERT(LIST_ALL(i1) ^ (i1, i2)) + 1"},
    {"printing lists", "~ s = \"{LIST_ALL(i1)}\""},
};

std::string script_for(const Runaway& runaway) {
  std::string items = "i0";
  for (int item = 1; item < 1000; ++item) items += fmt::format(", i{}", item);
  return fmt::format(
      "LIST Items = {}\nVAR l = ()\nVAR n = 0\nVAR x = 1.1\nVAR s = \"\"\nVAR long = \"{}\"\n"
      "- (top)\n{}\n-> top\n== aside\n-> DONE\n== function same(v)\n~ return v\n",
      items, std::string(30'000, 'a'), runaway.body);
}

}  // namespace

void time_runaways() {
  fmt::print("\nEndless loops, until the limit of {} steps stops them:\n", Limits().steps);
  for (const Runaway& runaway : runaways) {
    const Compiled compiled = compile(script_for(runaway));
    if (!compiled.story) throw std::runtime_error(to_string(compiled.diagnostics));
    Turn turn;
    const double time = median_ms(5, [&] { turn = Runner(compiled.story).run(); });
    if (turn.steps != Limits().steps) {
      throw std::runtime_error(fmt::format("The loop of {} ended early.", runaway.name));
    }
    fmt::print("{:<22}{:.1f} ms\n", runaway.name, time);
  }
}

}  // namespace labyrinth::ink
