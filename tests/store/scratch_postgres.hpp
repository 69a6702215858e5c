#pragma once

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "store/postgres_store.hpp"

namespace labyrinth {

/// A real server, which is started at first use and ends with this process.
class ScratchPostgres {
 public:
  static ScratchPostgres& instance() {
    static ScratchPostgres server;
    return server;
  }

  /// The URL of the database, emptied.
  const std::string& emptied() {
    postgres::Link(url_, {}).run_script("DROP SCHEMA IF EXISTS labyrinth CASCADE");
    return url_;
  }

  /// `stop` or `start`.
  void order(const std::string& word) const {
    const std::string line = word + '\n';
    if (::write(talk_, line.data(), line.size()) < 0 || read_line() != word)
      throw std::runtime_error("PostgreSQL did not " + word);
  }

 private:
  ScratchPostgres() {
    std::array<int, 2> ends{};
    ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO})
      ::posix_spawn_file_actions_adddup2(&actions, ends[1], stream);
    std::string script = LABYRINTH_SOURCE_DIR "/scripts/scratch-postgres";
    const std::array<char*, 2> arguments{script.data(), nullptr};
    ::posix_spawn(&child_, script.c_str(), &actions, nullptr, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::close(ends[1]);
    talk_ = ends[0];
    url_ = read_line();
    if (url_.empty()) throw std::runtime_error("PostgreSQL did not start");
  }

  ~ScratchPostgres() {
    ::close(talk_);
    ::waitpid(child_, nullptr, 0);
  }

  std::string read_line() const {
    std::string line;
    for (char byte = 0; ::read(talk_, &byte, 1) == 1 && byte != '\n';) line += byte;
    return line;
  }

  pid_t child_ = 0;
  int talk_ = -1;
  std::string url_;
};

/// The URL of a new world with nothing in it.
inline std::string create_database() {
  const std::string& url = ScratchPostgres::instance().emptied();
  PostgresStore::fill(url, [](const auto&) {}).value();
  return url;
}

}  // namespace labyrinth
