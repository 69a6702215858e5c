#include "server/cluster.hpp"

#include <algorithm>

#include "base/lists.hpp"
#include "server/log.hpp"

namespace labyrinth {
namespace {

constexpr Duration beat_period = std::chrono::seconds(1);
constexpr Duration silent_after{1800};

}  // namespace

Cluster::Cluster(net::EventLoop& loop, LiveWorld& world, const ClusterOptions& options, Hooks hooks)
    : world_(world),
      hooks_(std::move(hooks)),
      secret_(world.engine().setting().secret),
      id_(to_hex(random_digest(), 6)),
      roll_(options.database, id_),
      heart_(loop.every(beat_period, [this] { beat(); })) {
  if (!options.nats.empty()) {
    bus_.emplace(loop, net::BusAddress{options.nats, options.nats_token, bulletin_subject(secret_)},
                 net::Bus::Handlers{std::bind_front(&Cluster::receive, this),
                                    std::bind_front(&Cluster::note_bus, this)});
  }
  if (const auto report = attend()) report();
  attending_.emplace(loop, beat_period, [this] { return attend(); });
}

Cluster::~Cluster() {
  attending_.reset();
  try {
    roll_.leave();
  } catch (const StoreFailure& failure) {
    log_event(Gravity::warning, "roll_failed",
              fmt::format("Cannot leave the roll: {}", failure.what()));
  }
}

// While the database is away every node keeps its share, and commits report the trouble.
Chore::Report Cluster::attend() {
  try {
    return [this, nodes = roll_.attend()] { take_roll(nodes); };
  } catch (const StoreFailure&) {
    return {};
  }
}

void Cluster::take_roll(const std::vector<std::string>& nodes) {
  if (nodes == nodes_ || !contains(nodes, id_)) return;
  nodes_ = nodes;
  std::erase_if(peers_, [&](const auto& peer) { return !contains(nodes, peer.first); });
  const NodeShare share{static_cast<size_t>(std::ranges::find(nodes, id_) - nodes.begin()),
                        nodes.size()};
  log_event(Gravity::info, "nodes",
            fmt::format("This is node {} of {}{}", share.rank + 1, share.nodes,
                        share.leads() ? ", and leads" : ""),
            {{"node", id_}, {"nodes", std::ssize(nodes)}, {"leads", share.leads()}});
  if (!bus_ && share.nodes > 1) {
    log_event(
        Gravity::warning, "no_nats",
        "Other nodes serve this world. Without --nats their players are seen late and not heard.");
  }
  // One that has gone may have committed what it never told.
  catch_up();
  hooks_.on_share(share);
}

void Cluster::publish(const Batch& batch, const News& news) {
  if (!bus_ || (batch.writes.empty() && news.notices.empty())) return;
  send({.changes = changes_in(batch), .news = news});
}

void Cluster::send(NodeBulletin bulletin) {
  // A commit that failed here may yet have happened there, and a gap says so.
  const uint64_t failed = world_.engine().counts().failed_commits;
  sent_ += std::exchange(failed_commits_, failed) == failed ? 1 : 2;
  bulletin.node = id_;
  bulletin.number = sent_;
  bulletin.clock = world_.engine().now();
  bus_->publish(seal_bulletin(bulletin, secret_));
}

void Cluster::receive(std::string_view message) {
  const auto bulletin = open_bulletin(message, secret_);
  if (!bulletin) return;
  Peer& peer = peers_[bulletin->node];
  if (bulletin->number <= peer.number) return;
  if (bulletin->number != peer.number + 1) catch_up();
  peer = {bulletin->number, steady_now()};
  world_.keep_up_with(bulletin->clock);
  world_.engine().hear(bulletin->changes, bulletin->news);
}

void Cluster::note_bus(std::string_view trouble) {
  connected_ = trouble.empty();
  if (connected_) return log_event(Gravity::info, "nats_connected", "Connected to NATS");
  log_event(Gravity::warning, "nats_lost",
            fmt::format("NATS is out of reach ({}); still trying", trouble));
}

void Cluster::beat() {
  if (bus_) send({});
  const auto is_silent = [this](const std::string& node) {
    const auto peer = peers_.find(node);
    return node != id_ &&
           (peer == peers_.end() || steady_now() - peer->second.heard > silent_after);
  };
  if (std::ranges::any_of(nodes_, is_silent)) catch_up();
}

void Cluster::catch_up() {
  ++catch_ups_;
  world_.engine().doubt_everything();
  world_.keep_up_with_store();
  hooks_.on_missed_news();
}

void Cluster::write_metrics(MetricsText& out) const {
  out.gauge("nodes", "Nodes that serve this world.", static_cast<double>(nodes_.size()));
  out.gauge("nats_connected", "Whether NATS is within reach.", connected_ ? 1 : 0);
  out.counter("catch_ups_total", "Times that the cache was emptied as news may have been missed.",
              catch_ups_);
}

}  // namespace labyrinth
