#include "server/service.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "engine/rulebook.hpp"
#include "server/asset_routes.hpp"
#include "server/card_routes.hpp"
#include "server/journal_route.hpp"
#include "server/openapi.hpp"
#include "server/picture_route.hpp"
#include "server/record_route.hpp"
#include "server/responses.hpp"

namespace labyrinth {
namespace {

constexpr Duration patience_for_work = std::chrono::seconds(5);
constexpr Duration patience_for_goodbyes = std::chrono::seconds(1);
constexpr Duration shutdown_poll_period = std::chrono::milliseconds(20);

void refuse_plain_request(const CallPtr& call) {
  auto response = error_response({"upgrade_required", "This address is for WebSockets."});
  response.headers.push_back({"Upgrade", "websocket"});
  call->respond(std::move(response));
}

}  // namespace

Service::Service(net::EventLoop& loop, Engine& engine, Store& store, ModeratorClaim& claim,
                 Result<Page> page, const ServiceOptions& options)
    : loop_(loop),
      options_(options),
      limits_(options.rate_limits),
      world_(loop, engine, store),
      studio_(engine, [&loop](std::function<void()> step) { loop.post(std::move(step)); }),
      residents_(engine),
      residents_ticker_(loop.every(std::chrono::seconds(1),
                                   [this] {
                                     if (share_.leads()) residents_.tick();
                                   })),
      streams_(loop, world_, limits_),
      accounts_(loop, world_, limits_, claim),
      router_(world_, all_routes(), std::move(page), options.proxies, limits_.requests),
      openapi_(to_json(openapi_document(router_.routes(), engine.setting().rulebook.verbs))) {
  engine.on_own_news = [this](const Batch& batch, const News& news) {
    if (cluster_) cluster_->publish(batch, news);
    if (front_) front_->hear(news);
  };
  if (!options.outside.ipfs.empty()) ipfs_.emplace(loop, world_, options.outside.ipfs);
  if (!options.outside.model.empty()) model_.emplace(loop, world_, options.outside);
}

Service::~Service() {
  // The last answers go to members that are destroyed before the world.
  world_.finish();
  world_.engine().on_own_news = nullptr;
}

void Service::accept_stream(const net::Request& request, const net::SocketPtr& socket) {
  streams_.accept(request, socket, options_.proxies.client_address(request));
}

void Service::join_cluster(const ClusterOptions& options) {
  cluster_.emplace(loop_, world_, options,
                   Cluster::Hooks{std::bind_front(&Service::take_share, this),
                                  std::bind_front(&StreamHub::refresh_all, &streams_)});
}

void Service::take_share(NodeShare share) {
  share_ = share;
  world_.lead(share.leads());
  if (backups_) backups_->enable(share.leads());
  if (front_) front_->take_share(share);
}

void Service::keep_backups(const BackupPlan& plan, std::string stem, Backups::Copy copy) {
  backups_.emplace(loop_, plan, std::move(stem), std::move(copy), share_.leads());
}

void Service::open_front(const FrontOpener& open, FrontOptions options) {
  front_ = open({loop_, world_, studio_, limits_, std::move(options)});
  front_->take_share(share_);
}

std::vector<Route> Service::all_routes() {
  std::vector<Route> routes = accounts_.routes();
  std::ranges::move(card_routes(world_, limits_.pictures), std::back_inserter(routes));
  routes.push_back(picture_route(studio_, limits_.pictures));
  routes.push_back(record_route(world_, limits_.records));
  std::ranges::move(asset_routes(world_, limits_.commands), std::back_inserter(routes));
  routes.push_back(journal_route(world_, studio_, limits_.journals));
  routes.insert(
      routes.end(),
      {{.method = "POST",
        .path = "/api/v1/commands",
        .operation = "runCommand",
        .summary = "Run a command; a refusal is a reply like any other",
        .needs_token = true,
        .body_schema = "Command",
        .answer_schema = "Reply",
        .handler = std::bind_front(&Service::run_command, this)},
       {.method = "GET",
        .path = stream_path,
        .operation = "openStream",
        .summary = "Open a WebSocket for commands, replies, views and events",
        .status = 101,
        .answer_type = "",
        .handler = refuse_plain_request},
       {.method = "GET",
        .path = "/api/v1/openapi.json",
        .operation = "describeApi",
        .summary = "This document",
        .handler = [this](const CallPtr& call) { call->respond(json_response(200, openapi_)); }},
       {.method = "GET",
        .path = "/healthz",
        .operation = "checkHealth",
        .summary = "Whether the world is running and being saved",
        .handler = std::bind_front(&Service::report_health, this)},
       {.method = "GET",
        .path = "/metrics",
        .operation = "readMetrics",
        .summary = "Counters for Prometheus, to this machine or with the host's token",
        .answer_type = "text/plain",
        .handler = std::bind_front(&Service::report_metrics, this)}});
  return routes;
}

void Service::run_command(const CallPtr& call) {
  if (!call->within(limits_.commands, call->caller.id.text)) return;
  auto command = command_from(call->body);
  if (!command) return call->refuse(command.error());
  command->agent = call->caller.id;
  world_.submit(std::move(*command), [call](const Reply& reply) {
    if (reply.error && is_failure(*reply.error)) return call->refuse(*reply.error);
    call->respond(json_response(200, to_json(reply)));
  });
}

void Service::report_health(const CallPtr& call) const {
  if (!world_.is_healthy()) return call->refuse({"store_failed", "The world cannot be saved."});
  call->respond(json_response(200, R"({"ok":true})"));
}

void Service::report_metrics(const CallPtr& call) const {
  const std::string& token = options_.metrics_token;
  // Comparing hashes takes a time that says nothing of the token.
  if (!call->is_local && (token.empty() || hash_of(call->token) != hash_of(token))) {
    return call->refuse(
        {"unauthorized", "Metrics need the server's LABYRINTH_METRICS_TOKEN as a bearer token."});
  }
  MetricsText out;
  write_process_metrics(out);
  if (cluster_) cluster_->write_metrics(out);
  if (backups_) backups_->write_metrics(out);
  world_.write_metrics(out);
  streams_.write_metrics(out);
  router_.write_metrics(out);
  write_metrics(studio_, out);
  if (front_) front_->write_metrics(out);
  out.counter("rate_limited_total", "Requests refused by a rate limit.", limits_.refusals());
  call->respond({200, {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}}, out.text()});
}

void Service::shut_down(std::function<void()> done) {
  router_.drain();
  streams_.drain();
  if (front_) front_->drain();
  const auto is_idle = [this] {
    return router_.is_idle() && streams_.is_idle() && (!front_ || front_->is_idle());
  };
  wait_until(is_idle, patience_for_work, [this, done = std::move(done)] {
    if (front_) front_->close();
    streams_.close_all("The server is stopping.");
    wait_until([this] { return streams_.size() == 0; }, patience_for_goodbyes, done);
  });
}

void Service::wait_until(std::function<bool()> ready, Duration patience,
                         std::function<void()> then) {
  const Instant deadline = steady_now() + patience;
  waiting_ = loop_.every(shutdown_poll_period,
                         [this, deadline, ready = std::move(ready), then = std::move(then)] {
                           if (!ready() && steady_now() < deadline) return;
                           loop_.post(then);
                           waiting_.cancel();
                         });
}

}  // namespace labyrinth
