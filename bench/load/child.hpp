#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace labyrinth::load {

/// A program that ends with this object, or with this process. Failures are thrown.
class Child {
 public:
  /// Waits for the line in which it prints `ready` to `stream`. Its other stream is thrown away.
  Child(std::vector<std::string> arguments, int stream, std::string_view ready);
  Child(const Child&) = delete;
  ~Child() { stop(); }

  /// The first word that it printed which has this start, or nothing.
  std::string word_from(std::string_view start) const;

  /// Of all its threads.
  double cpu_seconds() const;

 private:
  void stop() const;

  pid_t id_ = 0;
  int output_ = -1;
  std::string printed_;
};

}  // namespace labyrinth::load
