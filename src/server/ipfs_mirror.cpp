#include "server/ipfs_mirror.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "game/assets/asset.hpp"
#include "server/log.hpp"

namespace labyrinth {
namespace {

constexpr Duration mirror_rest = std::chrono::seconds(1);

/// The node's JSON, or why there is none.
Result<Value> kubo_answer(const Result<net::Response>& response) {
  if (!response) return std::unexpected(response.error());
  const auto json = parse_json(response->body);
  if (response->status == 200 && json) return *json;
  return fail("bad_response", "it answered {} {}", response->status,
              shorten(printable(json ? (*json)["Message"].text() : response->body), 200));
}

}  // namespace

IpfsMirror::IpfsMirror(net::EventLoop& loop, LiveWorld& world, std::string api)
    : loop_(loop),
      world_(world),
      api_(std::move(api)),
      client_(loop, {.connections = 1, .body_bytes = 64 << 10}) {
  look_for_work({});
}

// Unpinning comes first, so that a picture that has gone and come back ends up pinned.
Result<IpfsMirror::Chore> IpfsMirror::next_chore(Transaction& tx) {
  if (const auto stale = tx.query(assets::StalePin::all, {}, {.limit = 1}); !stale.empty())
    return Chore{stale.front()->id};
  const auto fresh = tx.query(assets::Asset::not_pinned, {}, {.limit = 1});
  const auto* file = fresh.empty() ? nullptr : tx.find<assets::AssetFile>(fresh.front()->id);
  return file ? Chore{file->id, file->png.content} : Chore{};
}

void IpfsMirror::look_for_work(Duration delay) {
  pause_ = loop_.after(delay, [this] {
    world_.ask<Chore>(next_chore, [this](const Result<Chore>& chore) {
      if (!chore || chore->address.empty()) return look_for_work(mirror_rest);
      chore->png.empty() ? unpin(chore->address) : pin(*chore);
    });
  });
}

void IpfsMirror::pin(const Chore& chore) {
  // No file can hold its own hash, so the address is a safe boundary.
  const std::string& address = chore.address;
  const auto body = fmt::format(
      "--{0}\r\nContent-Disposition: form-data; name=\"data\"; filename=\"asset.png\"\r\n"
      "Content-Type: application/octet-stream\r\n\r\n{1}\r\n--{0}--\r\n",
      address, chore.png);
  const auto record = [address](Transaction& tx) {
    if (const auto* asset = tx.find<assets::Asset>(address)) {
      tx.edit(*asset).pinned = true;
    } else {
      tx.put(assets::StalePin{address});
    }
    return Reply{};
  };
  client_.send(api_ + "/api/v0/block/put?cid-codec=raw&mhtype=sha2-256&pin=true", "POST",
               {{"Content-Type", "multipart/form-data; boundary=" + address}}, body,
               [this, address, record](const Result<net::Response>& response) {
                 const auto answer = kubo_answer(response);
                 if (!answer) return finish(std::unexpected(answer.error()), {});
                 if ((*answer)["Key"].text() == address) return finish({}, record);
                 finish(fail("bad_response", "it gave {} another address", address), {});
               });
}

void IpfsMirror::unpin(const std::string& address) {
  const auto record = [address](Transaction& tx) {
    tx.erase<assets::StalePin>(address);
    return Reply{};
  };
  client_.send(api_ + "/api/v0/pin/rm?arg=" + address, "POST", {}, {},
               [this, record](const Result<net::Response>& response) {
                 const auto answer = kubo_answer(response);
                 if (answer || answer.error().message.contains("not pinned"))
                   return finish({}, record);
                 finish(std::unexpected(answer.error()), {});
               });
}

void IpfsMirror::finish(const Result<>& outcome, Engine::Task record) {
  const bool was_troubled = std::exchange(troubled_, !outcome);
  if (!outcome) {
    if (!was_troubled)
      log_event(Gravity::warning, "ipfs",
                fmt::format("IPFS_API_URL: {}. Assets work without it.", outcome.error().message));
    return look_for_work(5 * mirror_rest);
  }
  if (was_troubled) log_event(Gravity::info, "ipfs", "The IPFS node answers again.");
  world_.run(std::move(record), [this](const Reply&) { look_for_work({}); });
}

}  // namespace labyrinth
