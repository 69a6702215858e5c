#include "net/bus.hpp"

#include <nats/nats.h>

#include <mutex>
#include <thread>

#include "base/text.hpp"

namespace labyrinth::net {
namespace {

constexpr int64_t poll_ms = 100;
constexpr int64_t timeout_ms = 2000;

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

}  // namespace

struct Bus::State {
  State(EventLoop& event_loop, BusAddress bus_address, Handlers bus_handlers)
      : loop(event_loop),
        address(std::move(bus_address)),
        handlers(std::make_shared<Handlers>(std::move(bus_handlers))),
        thread([this](const std::stop_token& stop) { keep_listening(stop); }) {}

  void post(std::function<void(std::string_view)> Handlers::* handler, std::string text) const {
    loop.post([lifeline = std::weak_ptr(handlers), handler, text = std::move(text)] {
      if (const auto held = lifeline.lock()) ((*held).*handler)(text);
    });
  }

  void keep_listening(const std::stop_token& stop) {
    std::string told;
    while (!stop.stop_requested()) {
      natsSubscription* subscribed = nullptr;
      natsStatus status = connect(subscribed);
      {
        const Owned<natsSubscription> subscription(subscribed, natsSubscription_Destroy);
        if (status == NATS_OK) {
          told.clear();
          post(&Handlers::on_change, "");
          status = listen(subscribed, stop);
        }
      }
      replace_connection(nullptr);
      if (stop.stop_requested()) return;
      if (told.empty()) post(&Handlers::on_change, told = natsStatus_GetText(status));
      std::this_thread::sleep_for(Duration(2 * poll_ms));
    }
  }

  // Reconnecting is left to the caller, as the library would hide that messages were missed.
  natsStatus connect(natsSubscription*& subscription) {
    natsOptions* made = nullptr;
    if (const natsStatus status = natsOptions_Create(&made); status != NATS_OK) return status;
    const Owned<natsOptions> options(made, natsOptions_Destroy);
    std::vector<std::string> urls;
    for (const auto url : split(address.urls, ',')) urls.emplace_back(trim(url));
    std::vector<const char*> servers;
    servers.reserve(urls.size());
    for (const auto& url : urls) servers.push_back(url.c_str());
    natsOptions_SetServers(made, servers.data(), static_cast<int>(servers.size()));
    natsOptions_SetAllowReconnect(made, false);
    natsOptions_SetNoEcho(made, true);
    natsOptions_SetTimeout(made, timeout_ms);
    natsOptions_SetWriteDeadline(made, timeout_ms);
    natsOptions_SetPingInterval(made, timeout_ms);
    if (address.urls.starts_with("tls://")) natsOptions_SetSecure(made, true);
    if (!address.token.empty()) natsOptions_SetToken(made, address.token.c_str());

    natsConnection* opened = nullptr;
    natsStatus status = natsConnection_Connect(&opened, made);
    replace_connection(opened);
    if (status == NATS_OK)
      status = natsConnection_SubscribeSync(&subscription, opened, address.subject.c_str());
    return status == NATS_OK ? natsConnection_FlushTimeout(opened, timeout_ms) : status;
  }

  natsStatus listen(natsSubscription* subscription, const std::stop_token& stop) const {
    while (!stop.stop_requested()) {
      natsMsg* received = nullptr;
      const natsStatus status = natsSubscription_NextMsg(&received, subscription, poll_ms);
      if (status == NATS_TIMEOUT) continue;
      if (status != NATS_OK) return status;
      const Owned<natsMsg> message(received, natsMsg_Destroy);
      post(&Handlers::on_message,
           {natsMsg_GetData(received), static_cast<size_t>(natsMsg_GetDataLength(received))});
    }
    return NATS_OK;
  }

  void replace_connection(natsConnection* opened) {
    const std::scoped_lock lock(mutex);
    connection.reset(opened);
  }

  EventLoop& loop;
  BusAddress address;
  std::shared_ptr<Handlers> handlers;
  std::mutex mutex;
  Owned<natsConnection> connection{nullptr, natsConnection_Destroy};
  std::jthread thread;
};

Result<> check_bus_urls(std::string_view urls) {
  for (const auto url : split(urls, ',')) {
    if (!trim(url).starts_with("nats://") && !trim(url).starts_with("tls://")) {
      return fail("bad_url", "--nats must be like nats://127.0.0.1:4222.");
    }
  }
  return {};
}

Bus::Bus(EventLoop& loop, BusAddress address, Handlers handlers)
    : state_(std::make_unique<State>(loop, std::move(address), std::move(handlers))) {}

Bus::~Bus() = default;

void Bus::publish(std::string_view message) {
  const std::scoped_lock lock(state_->mutex);
  if (!state_->connection) return;
  natsConnection_Publish(state_->connection.get(), state_->address.subject.c_str(), message.data(),
                         static_cast<int>(message.size()));
}

}  // namespace labyrinth::net
