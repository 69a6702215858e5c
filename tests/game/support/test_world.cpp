#include "game/support/test_world.hpp"

#include "base/text.hpp"
#include "cards/distribution.hpp"
#include "engine/audit.hpp"
#include "game/accounts/accounts.hpp"
#include "game/game.hpp"

namespace labyrinth {
namespace {

std::vector<Deck> decks_of(DeckFiles files) {
  files.try_emplace("venues/venues.json", R"({"name": "Hall", "default": true})");
  return {Deck::of("test", std::move(files))};
}

}  // namespace

TestWorld::TestWorld(const DeckFiles& files, const Rules& rules, std::string_view seed)
    : TestWorld(decks_of(files), rules, seed) {}

TestWorld::TestWorld(const std::vector<Deck>& decks, const Rules& rules, std::string_view seed)
    : rules_(rules),
      secret_(hash_of(seed)),
      options_{.force_retries = std::getenv("LABYRINTH_FORCE_RETRIES") != nullptr} {
  load(decks);
  restart();
}

TestWorld::~TestWorld() {
  audit();
}

void TestWorld::audit() {
  EXPECT_THAT(audit_world(engine_->setting(), store_).findings, IsEmpty());
}

void TestWorld::load(const std::vector<Deck>& decks) {
  RuleSettings settings;
  for (const auto& [key, value] : rules_) settings.push_back({key, value});
  auto loaded = load_catalogue(game_rulebook().vocabulary, decks, settings);
  if (!loaded.catalogue) throw std::runtime_error(to_string(loaded.diagnostics));
  catalogue_ = std::move(loaded.catalogue);
}

void TestWorld::restart(const std::optional<DeckFiles>& files) {
  if (files) load(decks_of(*files));
  engine_ =
      std::make_unique<Engine>(Setting{game_rulebook(), catalogue_, secret_}, store_, options_);
  engine_->on_trouble = [](std::string_view trouble) { ADD_FAILURE() << trouble; };
  engine_->on_news = [this](const News& news) {
    std::ranges::copy(news.notices, std::back_inserter(notices));
  };
}

void TestWorld::force_retries() {
  options_.force_retries = true;
  restart();
}

AgentId TestWorld::account(std::string_view name) {
  AgentId& id = accounts_[std::string(name)];
  if (id) return id;
  engine_->run_now([&](Transaction& tx) {
    id = open_account(tx, name).value()->id;
    return Reply{};
  });
  return id;
}

Reply TestWorld::send(std::string_view name, Command command) {
  command.agent = account(name);
  if (name == "host") command.vouched = Permission::moderator;
  Reply reply = engine_->submit_now(std::move(command));
  EXPECT_FALSE(reply.actions.empty()) << "every reply offers a next step";
  return reply;
}

std::string TestWorld::text(std::string_view name, std::string line) {
  return text_of(send(name, std::move(line)));
}

std::string TestWorld::code(std::string_view name, std::string line) {
  const Reply reply = send(name, std::move(line));
  return reply.ok ? "ok" : reply.error->code;
}

std::vector<std::string> TestWorld::carried(std::string_view name) {
  const Value props = data(name, "props")["props"];
  std::vector<std::string> cards;
  for (const auto& prop : *props.as<Value::Array>()) cards.emplace_back(prop["card"].text());
  std::ranges::sort(cards);
  return cards;
}

Value TestWorld::view(std::string_view name) {
  Value parts;
  engine_->view(account(name), ViewScope::whole,
                [&](const std::optional<View>& view) { parts = view.value().parts.read(); });
  engine_->flush();
  return parts;
}

void TestWorld::wait(Duration duration) {
  const Time until = engine_->now() + duration;
  while (!engine_->advance_to(until)) engine_->flush();
  engine_->save_clock();
  engine_->flush();
}

std::string scene_json(std::string_view id, std::string_view ink, std::string_view more) {
  return fmt::format(R"({{"id": "{}", "name": "{}", "content": {}, {}}})", id, capitalize(id),
                     to_json(std::string(ink)), more);
}

std::string problems_of(const DeckFiles& files) {
  return to_string(load_catalogue(game_rulebook().vocabulary, decks_of(files)).diagnostics);
}

std::vector<Deck> shipped_decks(std::string_view distribution) {
  return read_decks(load_distribution(distribution, LABYRINTH_SOURCE_DIR).value().decks).value();
}

std::string text_of(const Reply& reply) {
  return (reply.error ? reply.error->message + '\n' : "") + join(reply.text, "\n");
}

}  // namespace labyrinth
