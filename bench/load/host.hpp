#pragma once

#include <sys/types.h>

#include <chrono>
#include <map>
#include <string>
#include <vector>

namespace labyrinth::load {

using Metrics = std::map<std::string, double>;

/// A server that this program starts on a free loopback port; load goes to no other. It ends with
/// this object, or with this process. Failures are thrown.
class Host {
 public:
  /// `program` is beside this one, and prints its address when it is ready.
  Host(const std::string& program, std::vector<std::string> arguments);
  Host(const Host&) = delete;
  ~Host();

  const std::string& url() const { return url_; }
  const std::string& claim() const { return claim_; }
  std::chrono::duration<double> start_up() const { return start_up_; }

  /// Those of `/metrics`, without their prefix.
  Metrics metrics() const;

  /// Of all its threads.
  double cpu_seconds() const;

 private:
  pid_t child_ = 0;
  int output_ = -1;
  std::string url_;
  std::string claim_;
  std::chrono::duration<double> start_up_{};
};

}  // namespace labyrinth::load
