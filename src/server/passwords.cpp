#include "server/passwords.hpp"

#include <sodium.h>

#include <array>

#include "base/text.hpp"

namespace labyrinth {
namespace {

Result<std::string> argon2id(std::string_view password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                            crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return fail("busy", "The server is short of memory. Try again in a moment.");
  }
  return hash.data();
}

}  // namespace

Result<> check_new_password(std::string_view password) {
  const size_t length = code_points(password).size();
  if (length >= min_password_length && length <= max_password_length) return {};
  return fail("bad_password", "A password has from {} to {} characters.", min_password_length,
              max_password_length);
}

PasswordHasher::PasswordHasher(net::EventLoop& loop, size_t max_waiting)
    : loop_(loop), max_waiting_(max_waiting) {
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  thread_ = std::jthread([this] { work(); });
}

PasswordHasher::~PasswordHasher() {
  waiting_.close();
}

void PasswordHasher::hash(std::string password,
                          const std::function<void(Result<std::string>)>& done) {
  const auto queued = enqueue([password = std::move(password), done = done]() mutable {
    return [done = std::exchange(done, nullptr), hash = argon2id(password)] { done(hash); };
  });
  if (!queued) done(std::unexpected(queued.error()));
}

void PasswordHasher::verify(std::string password, std::string hash,
                            const std::function<void(Result<bool>)>& done) {
  const auto queued =
      enqueue([password = std::move(password), hash = std::move(hash), done = done]() mutable {
        const bool matches =
            crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
        return [done = std::exchange(done, nullptr), matches] { done(matches); };
      });
  if (!queued) done(std::unexpected(queued.error()));
}

Result<> PasswordHasher::enqueue(Job job) {
  if (waiting_.size() >= max_waiting_) {
    return fail("busy", "Too many people are signing in at once. Try again in a moment.");
  }
  waiting_.push(std::move(job));
  return {};
}

void PasswordHasher::work() {
  // A job hands its callback over, so that what the callback holds is never freed on this thread.
  while (const auto job = waiting_.take()) loop_.post((*job)());
}

}  // namespace labyrinth
