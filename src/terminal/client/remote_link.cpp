#include "terminal/client/remote_link.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <mutex>
#include <thread>

#include "base/json.hpp"
#include "net/client.hpp"
#include "terminal/client/bell.hpp"
#include "terminal/client/world_view.hpp"

namespace labyrinth::terminal {
namespace {

using namespace std::chrono_literals;

constexpr Duration first_redial = 200ms;
constexpr Duration longest_redial = 5s;

/// A server remembers an id for 15 minutes. After that, sending it again could repeat the command.
/// The wall clock is used because it goes on while a laptop sleeps.
constexpr auto longest_resend = 10min;

/// The socket lives on a thread of its own, so that a slow network never holds up the keys.
class RemoteLink : public Link {
 public:
  RemoteLink(std::string server, const std::string& token)
      : server_(std::move(server)), credentials_{{"Authorization", "Bearer " + token}} {
    loop_.post([this] { dial(); });
    thread_ = std::thread([this] { loop_.run(); });
  }

  ~RemoteLink() override {
    loop_.stop();
    thread_.join();
    if (socket_) forget_socket();
  }

  void send(Request request) override {
    loop_.post([this, request = std::move(request)] {
      unanswered_.push_back({request, std::chrono::system_clock::now()});
      if (welcomed_) socket_->send(to_json(request));
    });
  }

  std::vector<Message> receive() override {
    const std::scoped_lock lock(mutex_);
    bell_.silence();
    return std::exchange(inbox_, {});
  }

  Result<std::string> draw(const Reply& reply) override {
    const Value body = Value::Object{{"picture", *reply.picture}, {"data", reply.data}};
    auto response =
        net::http_request(server_ + "/api/v1/pictures", "POST", credentials_, to_json(body));
    if (!response) return std::unexpected(response.error());
    if (response->status == 200) return std::move(response->body);
    return fail("no_picture", "The server drew no picture (status {}). Try again in a moment.",
                response->status);
  }

  int descriptor() const override { return bell_.descriptor(); }

 private:
  struct Unanswered {
    Request request;
    std::chrono::system_clock::time_point since;
  };

  void deliver(Message message) {
    const std::scoped_lock lock(mutex_);
    inbox_.push_back(std::move(message));
    bell_.ring();
  }

  void dial() {
    const auto url = "ws" + server_.substr(std::string_view("http").size()) + "/api/v1/stream";
    net::connect_socket(loop_, url, credentials_,
                        [this](Result<net::SocketPtr> opened) {
                          if (!opened) return lose(opened.error());
                          socket_ = std::move(*opened);
                          socket_->on_message = [this](std::string_view text) { read(text); };
                          socket_->on_close = [this](std::string_view) {
                            lose(last_error_.value_or(Error{"closed", "The connection dropped."}));
                          };
                        },
                        {.message_bytes = size_t{16} << 20, .silence = 20s});
  }

  void forget_socket() {
    socket_->on_message = nullptr;
    socket_->on_close = nullptr;
  }

  void lose(Error cause) {
    const bool final = cause.code == "unauthorized" || cause.code == "bad_url";
    welcomed_ = false;
    socket_.reset();
    last_error_.reset();
    deliver(Outage{std::move(cause), final});
    if (final) return;
    redial_ = loop_.after(redial_delay_, [this] { dial(); });
    redial_delay_ = std::min(redial_delay_ * 2, longest_redial);
  }

  void read(std::string_view text) {
    const auto message = parse_json(text);
    if (!message) return;
    const auto type = (*message)["type"].text();
    if (type == "welcome") return welcome(*message);
    if (type == "snapshot" || type == "delta") return update_view(*message);
    if (type == "reply") return answer((*message)["id"].text(), read_as<Reply>(*message));
    if (type == "events") {
      for (auto& notice : read_as<std::vector<Notice>>((*message)["events"])) deliver(notice);
    } else if (type == "error" && message->find("id")) {
      answer((*message)["id"].text(), refuse(read_as<Error>((*message)["error"])));
    } else if (type == "error") {
      last_error_ = read_as<Error>((*message)["error"]);
    }
  }

  void welcome(const Value& message) {
    welcomed_ = true;
    redial_delay_ = first_redial;
    deliver(read_as<Welcome>(message));
    for (const auto& [request, since] : std::vector(unanswered_)) {
      if (std::chrono::system_clock::now() - since < longest_resend) {
        socket_->send(to_json(request));
      } else {
        answer(request.id,
               refuse("lost", "“{}” may not have reached the server. Look, to see.", request.line));
      }
    }
  }

  void update_view(const Value& message) {
    const auto seq = read_as<std::optional<int64_t>>(message["seq"]).value_or(0);
    if (const Value* whole = message.find("view")) {
      view_ = *whole;
    } else if (seq_ && seq == *seq_ + 1) {
      apply_patch(view_, message["patch"]);
    } else {
      if (std::exchange(seq_, std::nullopt)) socket_->send(R"({"type":"resync"})");
      return;
    }
    seq_ = seq;
    deliver(ViewChanged{view_});
  }

  void answer(std::string_view id, Reply reply) {
    if (std::erase_if(unanswered_, [&](const auto& each) { return each.request.id == id; }))
      deliver(Answer{std::string(id), std::move(reply)});
  }

  const std::string server_;
  const net::Headers credentials_;

  std::mutex mutex_;
  std::vector<Message> inbox_;
  Bell bell_{eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};

  // The rest belongs to the loop's thread.
  net::EventLoop loop_;
  net::SocketPtr socket_;
  net::Timer redial_;
  Duration redial_delay_ = first_redial;
  bool welcomed_ = false;
  std::optional<Error> last_error_;
  std::vector<Unanswered> unanswered_;
  Value view_;
  std::optional<int64_t> seq_;  ///< Nothing while a snapshot is awaited.
  std::thread thread_;
};

}  // namespace

std::unique_ptr<Link> link_to(const std::string& server, const std::string& token) {
  return std::make_unique<RemoteLink>(server, token);
}

void apply_patch(Value& target, const Value& patch) {
  const auto* changes = patch.as<Value::Object>();
  if (!changes) {
    target = patch;
    return;
  }
  if (!target.as<Value::Object>()) target = Value::Object{};
  auto& members = *target.as<Value::Object>();
  for (const auto& [key, change] : *changes) {
    auto member = std::ranges::find(members, key, &Value::Member::key);
    if (member == members.end()) member = members.insert(member, {key, {}});
    if (change.is_null()) {
      members.erase(member);
    } else {
      apply_patch(member->value, change);
    }
  }
}

}  // namespace labyrinth::terminal
