#pragma once

#include <chrono>
#include <map>
#include <memory>

#include "child.hpp"

namespace labyrinth::load {

using Metrics = std::map<std::string, double>;

/// A server that this program starts on a free loopback port; load goes to no other.
class Host {
 public:
  /// `program` is beside this one, and prints its address when it is ready.
  Host(const std::string& program, std::vector<std::string> arguments);

  const std::string& url() const { return url_; }
  const std::string& claim() const { return claim_; }
  std::chrono::duration<double> start_up() const { return start_up_; }

  /// Those of `/metrics`, without their prefix.
  Metrics metrics() const;

  double cpu_seconds() const { return child_.cpu_seconds(); }

 private:
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  Child child_;
  std::string url_;
  std::string claim_;
  std::chrono::duration<double> start_up_{};
};

/// The nodes that serve one world. Players are dealt out among them.
using Hosts = std::vector<std::unique_ptr<Host>>;

}  // namespace labyrinth::load
