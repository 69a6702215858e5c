#include "server/serve.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>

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

void start_logging(Engine& engine) {
  spdlog::set_default_logger(std::make_shared<spdlog::logger>(
      "labyrinth", std::make_shared<spdlog::sinks::stderr_sink_mt>()));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %v", spdlog::pattern_time_type::utc);
  engine.on_trouble = [](std::string_view trouble) { spdlog::error("{}", trouble); };
}

/// `service` is filled before the loop runs.
Result<std::unique_ptr<net::HttpServer>> bind_port(net::EventLoop& loop, std::string_view address,
                                                   std::optional<Service>& service) {
  return net::HttpServer::listen(
      loop, address,
      {.body_bytes = max_request_bytes,
       .socket = {.message_bytes = max_request_bytes, .queued_bytes = 4 * max_request_bytes}},
      {.on_request =
           [&service](net::Request request, net::Responder respond) {
             service->router().handle(std::move(request), std::move(respond));
           },
       .on_error = [](int status, const Error& error) { return error_response(status, error); },
       .accepts_socket = [](const net::Request& request) { return request.path == stream_path; },
       .on_socket =
           [&service](const net::Request& request, const net::SocketPtr& socket) {
             service->streams().accept(request, socket);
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
  const auto public_url = tidy_public_url(options.public_url);
  if (!public_url) return give_up(public_url.error().message);

  net::EventLoop loop;
  std::unique_ptr<World> world;
  std::optional<ModeratorClaim> claim;
  std::optional<Service> service;
  const auto server = bind_port(loop, options.listen, service);
  if (!server) return give_up(server.error().message);
  world = open_world();
  if (!world) return 1;
  start_logging(world->engine());

  Result<bool> appointed = false;
  if (!options.moderator.empty()) appointed = appoint_moderator(world->engine(), options.moderator);
  if (!appointed) return give_up("--moderator: " + appointed.error().message);
  claim.emplace(*appointed ? "" : options.moderator);

  auto page = Page::load(data_folder() / "web");
  if (!page) spdlog::warn("{}", page.error().message);
  service.emplace(
      loop, world->engine(), world->store(), *claim, std::move(page),
      ServiceOptions{.rate_limits = options.rate_limits, .proxied = !public_url->empty()});

  bool stopping = false;
  const auto stop = [&] {
    if (std::exchange(stopping, true)) return loop.stop();
    spdlog::info("Stopping");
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
  return fatal.empty() ? 0 : give_up(fatal);
}

}  // namespace labyrinth
