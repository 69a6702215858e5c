#include "server/serve.hpp"

#include <cstdio>

#include "base/text.hpp"
#include "host/folders.hpp"
#include "host/world.hpp"
#include "server/greeting.hpp"
#include "server/responses.hpp"
#include "server/service.hpp"

namespace labyrinth {
namespace {

int give_up(std::string_view message) {
  fmt::print(stderr, "labyrinth: {}\n", message);
  return 1;
}

/// A broken store fails every command alike, which is said only now and then.
void log_troubles(Engine& engine) {
  engine.on_trouble = [last = std::string(),
                       quiet_until = Instant()](std::string_view trouble) mutable {
    if (trouble == last && steady_now() < quiet_until) return;
    last = trouble;
    quiet_until = steady_now() + std::chrono::seconds(5);
    log_event(Gravity::error, "trouble", trouble);
  };
}

Result<TrustedProxies> proxies_of(const ServeOptions& options) {
  auto networks = options.trusted_proxies;
  if (!options.public_url.empty()) networks.insert(networks.end(), {"127.0.0.0/8", "::1"});
  return TrustedProxies::parse(networks);
}

Result<> check_nats(const ServeOptions& options) {
  return options.nats.empty() ? Result<>() : net::check_bus_urls(options.nats);
}

/// The same for a world's whole life, and for no other world that may share the folder.
std::string backup_stem(World& world) {
  return fmt::format("{}-{}", slug(world.distribution()),
                     to_hex(keyed_hash(world.engine().setting().secret, "backups"), 3));
}

/// `service` is filled before the loop runs.
Result<std::unique_ptr<net::HttpServer>> bind_port(net::EventLoop& loop,
                                                   const ServeOptions& options,
                                                   std::optional<Service>& service) {
  return net::HttpServer::listen(
      loop, options.listen,
      {.body_bytes = max_request_bytes,
       .connections = options.max_connections,
       .socket = {.message_bytes = max_request_bytes, .queued_bytes = 4 * max_request_bytes}},
      {.on_request =
           [&service](net::Request request, net::Responder respond) {
             service->router().handle(std::move(request), std::move(respond));
           },
       .on_error = [](int status, const Error& error) { return error_response(status, error); },
       .accepts_socket = [](const net::Request& request) { return request.path == stream_path; },
       .on_socket =
           [&service](const net::Request& request, const net::SocketPtr& socket) {
             service->accept_stream(request, socket);
           }});
}

void run_until_stopped(net::EventLoop& loop, const std::function<void()>& stop,
                       const Greeting& greeting) {
  loop.on_interrupt(stop);
  // Only now, so that whoever waits for these words can at once stop the server cleanly.
  std::fputs(to_string(greeting).c_str(), stdout);
  std::fflush(stdout);
  loop.run();
}

}  // namespace

int serve(const ServeOptions& options, const std::function<std::unique_ptr<World>()>& open_world) {
  start_logging(options.log_format);
  const auto public_url = tidy_public_url(options.public_url);
  if (!public_url) return give_up(public_url.error().message);
  const auto outside = outside_from_environment();
  if (!outside) return give_up(outside.error().message);

  const auto proxies = proxies_of(options);
  if (!proxies) return give_up(proxies.error().message);
  if (const auto sound = check_nats(options); !sound) return give_up(sound.error().message);

  net::EventLoop loop;
  std::unique_ptr<World> world;
  std::optional<ModeratorClaim> claim;
  std::optional<Service> service;
  const auto server = bind_port(loop, options, service);
  if (!server) return give_up(server.error().message);
  const bool backs_up = !options.backups.folder.empty();
  if (const auto ready = backs_up ? Backups::prepare(options.backups) : Result<>(); !ready) {
    return give_up(ready.error().message);
  }
  world = open_world();
  if (!world) return 1;
  log_troubles(world->engine());
  world->engine().set_address(
      address_to_open({.bound = (*server)->address(), .public_url = *public_url}));

  Result<bool> appointed = false;
  if (!options.moderator.empty()) appointed = appoint_moderator(world->engine(), options.moderator);
  if (!appointed) return give_up("--moderator: " + appointed.error().message);
  claim.emplace(*appointed ? "" : options.moderator);

  auto page = Page::load(data_folder() / "web");
  if (!page) log_event(Gravity::warning, "no_page", page.error().message);
  service.emplace(loop, world->engine(), world->store(), *claim, std::move(page),
                  ServiceOptions{.rate_limits = options.rate_limits,
                                 .proxies = *proxies,
                                 .metrics_token = options.metrics_token,
                                 .outside = *outside});
  if (!world->database().empty())
    service->join_cluster({world->database(), options.nats, options.nats_token});
  if (backs_up) {
    service->keep_backups(options.backups, backup_stem(*world),
                          std::bind_front(&World::back_up, world.get()));
  }

  bool stopping = false;
  const auto stop = [&] {
    if (std::exchange(stopping, true)) return loop.stop();
    log_event(Gravity::info, "stopping", "Stopping");
    (*server)->stop_listening();
    service->shut_down([&loop] { loop.stop(); });
  };
  std::string fatal;
  if (options.open_front) {
    service->open_front(options.open_front, {.public_url = *public_url,
                                             .reserved_name = claim->reserved_name(),
                                             .give_up = [&](std::string_view cause) {
                                               fatal = cause;
                                               stop();
                                             }});
  }
  run_until_stopped(loop, stop,
                    {.bound = (*server)->address(),
                     .loopback = (*server)->is_loopback(),
                     .public_url = *public_url,
                     .claim_link = claim->link(),
                     .appointed = *appointed ? options.moderator : "",
                     .seeded = world->seeded(),
                     .rate_limits = options.rate_limits});
  service.reset();
  log_event(Gravity::info, "stopped", "Stopped");
  return fatal.empty() ? 0 : give_up(fatal);
}

}  // namespace labyrinth
