#include "server/passwords.hpp"

#include <gtest/gtest.h>

namespace labyrinth {
namespace {

TEST(Passwords, AreMeasuredInCharacters) {
  EXPECT_FALSE(check_new_password("ééééééé"));
  EXPECT_TRUE(check_new_password("éééééééé"));
  EXPECT_TRUE(check_new_password(std::string(max_password_length, 'a')));
  EXPECT_FALSE(check_new_password(std::string(max_password_length + 1, 'a')));
}

TEST(PasswordHasher, AHashVerifiesOnlyItsOwnPassword) {
  net::EventLoop loop;
  PasswordHasher hasher(loop);
  std::string hash;
  hasher.hash("open sesame", [&](const Result<std::string>& made) {
    hash = made.value();
    loop.stop();
  });
  loop.run();
  EXPECT_TRUE(hash.starts_with("$argon2id$"));

  std::vector<bool> verdicts;
  for (const char* guess : {"open barley", "open sesame"}) {
    hasher.verify(guess, hash, [&](const Result<bool>& matches) {
      verdicts.push_back(matches.value());
      loop.stop();
    });
    loop.run();
  }
  EXPECT_EQ(verdicts, (std::vector{false, true}));
}

TEST(PasswordHasher, RefusesAtOnceWhenItsQueueIsFull) {
  net::EventLoop loop;
  PasswordHasher hasher(loop, 0);
  std::string code;
  hasher.hash("open sesame", [&](const Result<std::string>& made) { code = made.error().code; });
  EXPECT_EQ(code, "busy");
}

}  // namespace
}  // namespace labyrinth
