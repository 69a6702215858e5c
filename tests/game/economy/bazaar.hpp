#pragma once

#include "engine/audit.hpp"
#include "game/agents/life.hpp"
#include "game/economy/purse.hpp"
#include "game/support/test_world.hpp"

namespace labyrinth {

/// A market with one shop, and a lane beside it.
inline DeckFiles bazaar(DeckFiles more = {}) {
  more.merge(DeckFiles{
      {"venues/venues.json", R"([
        {"name": "Bazaar", "default": true, "tags": ["market", "start"], "doors": 0, "exits": [{"to": "lane"}]},
        {"name": "Lane", "doors": 0, "exits": [{"to": "bazaar"}]}])"},
      {"props/props.json", R"([
        {"name": "bun", "value": 10, "browsable": false},
        {"name": "nail", "value": 5, "venue": "lane"},
        {"name": "crown", "value": 10, "count": 1, "browsable": false},
        {"name": "anvil", "weight": 12, "browsable": false},
        {"name": "watch", "starting": true, "bound": true},
        {"name": "shirt", "starting": true, "value": 50},
        {"name": "paper", "tags": "iou", "browsable": false},
        {"name": "blank scroll", "tags": "scroll", "browsable": false},
        {"name": "rake", "attack": 3, "browsable": false},
        {"name": "rake plan", "count": 1, "browsable": false}])"},
      {"blueprints/rake.json",
       R"({"name": "rake plan", "makes": "rake", "materials": {"nail": 2}, "copy_uses": 2})"},
      {"shops/shops.json",
       R"({"name": "Stores", "venue_tags": "market", "stock": 4, "sells": ["bun", "nail", "crown"]})"}});
  return more;
}

template <class Change>
void arrange(Engine& engine, Change change) {
  const Reply reply = engine.run_now([&](Transaction& tx) {
    change(tx);
    return Reply{};
  });
  ASSERT_TRUE(reply.ok) << reply.error->message;
}

inline const AgentId& id_named(Transaction& tx, std::string_view name) {
  return account_named(tx, name)->id;
}

struct Bazaar : TestWorld {
  explicit Bazaar(const DeckFiles& more = {}, const Rules& rules = {})
      : TestWorld(bazaar(more), rules) {
    for (const auto* name : {"ada", "bo", "cy"}) send(name, "look");
  }

  void enrich(std::string_view name, Coins amount) {
    arrange(engine(), [&](Transaction& tx) { reward_coins(tx, id_named(tx, name), amount); });
  }

  void slay(std::string_view name) {
    arrange(engine(),
            [&](Transaction& tx) { kill(tx, tx.open<Agent>(id_named(tx, name)), "a test"); });
  }

  void grant(std::string_view name, std::string_view card) {
    ASSERT_EQ(code("host", fmt::format("grant {} {}", name, card)), "ok");
  }

  /// Each must be accepted.
  void play(std::string_view name, std::initializer_list<std::string> lines) {
    for (const auto& line : lines) {
      const Reply reply = send(name, line);
      ASSERT_TRUE(reply.ok) << line << ": " << text_of(reply);
    }
  }

  /// Presses the button whose label starts so, though it be under More.
  Reply click(std::string_view name, const Reply& reply, std::string_view label) {
    for (const auto& each : reply.actions) {
      if (each.label.starts_with(label)) return press(name, each);
      if (each.line == "options") return click(name, press(name, each), label);
    }
    ADD_FAILURE() << "no button \"" << label << "\" in " << to_json(reply);
    return reply;
  }

  int64_t number(std::string_view name, std::string line, std::string_view field) {
    return *data(name, std::move(line))[field].as<int64_t>();
  }
  Coins coins(std::string_view name) { return number(name, "me", "coins"); }
  Coins debt(std::string_view name) { return number(name, "me", "debt"); }
  auto count(std::string_view name, std::string_view card) {
    return std::ranges::count(carried(name), card);
  }

  BankTotals bank() {
    BankTotals totals;
    arrange(engine(), [&](Transaction& tx) { totals = add_up_bank(tx); });
    return totals;
  }

  void play_days(std::string_view name, int days) {
    for (int day = 0; day < days; ++day) {
      wait(std::chrono::days(1));
      send(name, "look");
    }
  }
};

}  // namespace labyrinth
