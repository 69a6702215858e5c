#pragma once

#include <functional>
#include <thread>

#include "base/result.hpp"
#include "base/work_queue.hpp"
#include "net/event_loop.hpp"

namespace labyrinth {

inline constexpr size_t min_password_length = 8;
inline constexpr size_t max_password_length = 256;

/// The error's code is `bad_password`.
Result<> check_new_password(std::string_view password);

/// Runs Argon2id, which is slow on purpose, on a thread of its own. Answers come on the loop's
/// thread; if too many are waiting, at once and with the code `busy`.
class PasswordHasher {
 public:
  explicit PasswordHasher(net::EventLoop& loop, size_t max_waiting = 128);
  PasswordHasher(const PasswordHasher&) = delete;

  /// Drops the work that has not begun.
  ~PasswordHasher();

  void hash(std::string password, const std::function<void(Result<std::string>)>& done);
  void verify(std::string password, std::string hash,
              const std::function<void(Result<bool>)>& done);

 private:
  /// Gives what to do on the loop's thread.
  using Job = std::function<std::function<void()>()>;

  Result<> enqueue(Job job);
  void work();

  net::EventLoop& loop_;
  size_t max_waiting_;
  WorkQueue<Job> waiting_;
  std::jthread thread_;
};

}  // namespace labyrinth
