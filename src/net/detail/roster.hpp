#pragma once

#include <memory>
#include <unordered_set>

namespace labyrinth::net {

class Connection;

/// The open connections of one owner, so that it can count them, and drop them when it goes.
class Roster {
 public:
  size_t size() const { return members_.size(); }
  void abandon_all();

 private:
  friend Connection;
  std::unordered_set<Connection*> members_;
};

/// Keeps itself alive through its pending operations, and is on a roster for as long as it is open.
class Connection {
 public:
  explicit Connection(std::shared_ptr<Roster> roster) : roster_(std::move(roster)) {
    roster_->members_.insert(this);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() { leave_roster(); }

  /// Leaves the roster and closes at once, calling nobody back.
  virtual void abandon() = 0;

 protected:
  bool is_on_roster() const { return roster_ != nullptr; }

  void leave_roster() {
    if (roster_) roster_->members_.erase(this);
    roster_.reset();
  }

 private:
  std::shared_ptr<Roster> roster_;
};

inline void Roster::abandon_all() {
  while (!members_.empty()) (*members_.begin())->abandon();
}

}  // namespace labyrinth::net
