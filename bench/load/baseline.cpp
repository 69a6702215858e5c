#include "baseline.hpp"

#include <cstdio>
#include <semaphore>
#include <thread>

#include "base/crypto.hpp"
#include "net/http_server.hpp"
#include "store/sqlite_store.hpp"

namespace labyrinth::load {
namespace {

/// A player's rows are rewritten in turn, as the game's ring of remembered replies is.
constexpr int rows_per_player = 20;

class Baseline {
 public:
  Baseline(net::EventLoop& loop, Store& store, const Footprint& footprint)
      : loop_(loop), store_(store), footprint_(footprint) {
    const auto size = static_cast<size_t>(footprint.bytes / std::max(footprint.records, 1e-9));
    while (filling_.size() < size) filling_ += to_hex(random_digest());
    filling_.resize(size);
  }

  ~Baseline() {
    thread_.request_stop();
    sealed_signal_.release();
  }

  void accept(const net::SocketPtr& socket) {
    socket->on_message = [this, socket, name = to_hex(random_digest(), 8), rows = 0,
                          moves = 0](std::string_view) mutable {
      Batch& batch = open_.batch;
      for (owed_records_ += footprint_.records; owed_records_ >= 1; --owed_records_) {
        filling_.replace(0, 8, fmt::format("{:08x}", rows));
        batch.writes.push_back(
            {"row", fmt::format("{}/{}", name, rows++ % rows_per_player), filling_});
      }
      for (owed_entries_ += footprint_.entries; owed_entries_ >= 2; owed_entries_ -= 2) {
        batch.unlisted.push_back({"index", name, std::to_string(moves)});
        batch.listed.push_back({"index", name, std::to_string(++moves)});
      }
      open_.waiting.push_back(socket);
      if (open_.waiting.size() == 1) loop_.post([this] { seal(); });
    };
  }

 private:
  struct Group {
    Batch batch;
    std::vector<net::SocketPtr> waiting;
  };

  void seal() {
    if (!sealed_.waiting.empty() || open_.waiting.empty()) return;
    sealed_ = std::exchange(open_, {});
    sealed_.batch.version = ++version_;
    sealed_signal_.release();
  }

  void commit_groups(const std::stop_token& stop) {
    for (sealed_signal_.acquire(); !stop.stop_requested(); sealed_signal_.acquire()) {
      if (store_.commit(sealed_.batch).status != CommitResult::Status::durable) std::abort();
      loop_.post([this] {
        const Group durable = std::exchange(sealed_, {});
        seal();
        for (const auto& socket : durable.waiting) socket->send(R"({"type":"reply","ok":true})");
      });
    }
  }

  net::EventLoop& loop_;
  Store& store_;
  Footprint footprint_;
  std::string filling_;
  double owed_records_ = 0;
  double owed_entries_ = 0;
  Version version_ = 0;
  Group open_;
  Group sealed_;
  std::counting_semaphore<> sealed_signal_{0};
  std::jthread thread_{[this](const std::stop_token& stop) { commit_groups(stop); }};
};

}  // namespace

void serve_baseline(const std::string& file, const Footprint& footprint) {
  SqliteStore::create(file, {}).value();
  const auto store = SqliteStore::open(WorldFile::claim(file).value()).value();
  net::EventLoop loop;
  Baseline baseline(loop, *store, footprint);
  const auto on_socket = [&](const net::Request&, const net::SocketPtr& socket) {
    baseline.accept(socket);
  };
  const auto server =
      net::HttpServer::listen(loop, "127.0.0.1:0", {}, {.on_socket = on_socket}).value();
  loop.on_interrupt([&] { loop.stop(); });
  fmt::print("http://{}\n", server->address());
  std::fflush(stdout);
  loop.run();
}

}  // namespace labyrinth::load
