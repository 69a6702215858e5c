// Plays any bytes as commands, one a line, in a small world that must stay sound. A line that
// starts with a brace is read as a client's JSON.

#include "base/json.hpp"
#include "base/text.hpp"
#include "cards/load.hpp"
#include "engine/audit.hpp"
#include "engine/engine.hpp"
#include "engine/memory_store.hpp"
#include "fuzz/first_systems.hpp"
#include "fuzz/support.hpp"
#include "game/doors/doors.hpp"
#include "game/scenes/scenes.hpp"

namespace labyrinth::fuzz {
namespace {

constexpr size_t most_lines = 6;

const Setting& small_world() {
  static const Setting setting = [] {
    const std::vector decks{Deck::of(
        "small",
        {{"venues/a.json",
          R"([{"name": "Hall", "default": true}, {"name": "Attic", "channel": "hall"}])"},
         {"props/a.json",
          R"([{"name": "tin spoon", "attack": 1}, {"name": "Löffel", "count": 1}])"},
         {"scenes/a.json",
          R"({"name": "Door", "discovery": 50, "content": "A door.\n* Knock\n  -> END"})"}})};
    return Setting{
        first_systems(), load_catalogue(first_systems().vocabulary, decks).catalogue, {}};
  }();
  return setting;
}

Result<Command> command_in(std::string_view line) {
  if (!line.starts_with('{') || !is_utf8(line)) return Command{.line = std::string(line)};
  const auto json = parse_json(line);
  return json ? command_from(*json) : fail("bad_request", "It is not JSON.");
}

void play(std::string_view input) {
  MemoryStore store;
  Engine engine(small_world(), store);
  engine.on_trouble = [](std::string_view trouble) { require(false, trouble); };
  AgentId ada;
  engine.run_now([&](Transaction& tx) {
    ada = open_account(tx, "Ada").value()->id;
    return Reply{};
  });
  const auto lines = split(input, '\n');
  for (const auto line : std::span(lines).first(std::min(lines.size(), most_lines))) {
    auto command = command_in(line);
    if (!command) continue;
    command->agent = ada;
    command->vouched = Permission::moderator;
    const Reply reply = engine.submit_now(std::move(*command));
    require(reply.ok || !reply.error->message.empty(), "a refusal has a reason");
    require(is_utf8(to_json(reply)), "a reply is UTF-8");
  }
  for (const auto& finding : audit_world(small_world(), store).findings) require(false, finding);
}

}  // namespace
}  // namespace labyrinth::fuzz

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  labyrinth::fuzz::play(labyrinth::fuzz::as_text(data, size));
  return 0;
}
