#include "server/service.hpp"

#include <gtest/gtest.h>

#include <atomic>

#include "base/json.hpp"
#include "cards/load.hpp"
#include "engine/memory_store.hpp"
#include "game/accounts/accounts.hpp"

namespace labyrinth {
namespace {

struct FallibleStore : MemoryStore {
  CommitResult commit(const Batch& batch) override {
    if (full) return {.status = CommitResult::Status::failed, .cause = "the disk is full"};
    return MemoryStore::commit(batch);
  }

  std::atomic<bool> full = false;
};

Rulebook accounts_alone() {
  Rulebook rulebook;
  add_accounts(rulebook);
  return rulebook;
}

class ServiceTest : public testing::Test {
 protected:
  /// Runs the loop until the request is answered.
  net::Response ask(std::string path, std::string body = "") {
    net::Response response;
    service.router().handle(
        {.method = body.empty() ? "GET" : "POST", .path = std::move(path), .body = std::move(body)},
        [&](net::Response answer) {
          response = std::move(answer);
          loop.stop();
        });
    loop.run();
    return response;
  }

  net::EventLoop loop;
  Rulebook rulebook = accounts_alone();
  FallibleStore store;
  Engine engine{{rulebook, load_catalogue(rulebook.vocabulary, {}).catalogue, {}}, store};
  ModeratorClaim claim{""};
  Service service{loop, engine, store, claim, Page::load({}), {}};
};

TEST_F(ServiceTest, AFailedCommitIsA503ThatSpendsNeitherNameNorClaim) {
  const std::string code = claim.link().substr(claim.link().find('=') + 1);
  const std::string body = fmt::format(R"({{"name": "Wren", "claim": "{}"}})", code);
  store.full = true;
  const auto failed = ask("/api/v1/accounts", body);
  EXPECT_EQ(failed.status, 503);
  EXPECT_EQ(parse_json(failed.body).value()["error"]["code"].text(), "store_failed");
  EXPECT_EQ(ask("/healthz").status, 503);

  store.full = false;
  EXPECT_EQ(ask("/api/v1/accounts", body).status, 201);
}

TEST_F(ServiceTest, ShuttingDownAnswersWhatIsPendingAndRefusesTheRest) {
  std::vector<int> statuses;
  const auto sign_up = [&] {
    service.router().handle(
        {.method = "POST",
         .path = "/api/v1/accounts",
         .body = R"({"name": "Wren", "password": "open sesame"})"},
        [&](const net::Response& answer) { statuses.push_back(answer.status); });
  };
  sign_up();
  service.shut_down([this] { loop.stop(); });
  sign_up();
  loop.run();
  EXPECT_EQ(statuses, (std::vector{503, 201}));
}

TEST_F(ServiceTest, WithoutAPageTheRootSaysSo) {
  EXPECT_TRUE(ask("/").body.contains("not built"));
  EXPECT_EQ(ask("/healthz").status, 200);
}

}  // namespace
}  // namespace labyrinth
