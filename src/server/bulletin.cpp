#include "server/bulletin.hpp"

#include <sodium.h>

#include "base/cbor.hpp"
#include "base/convert.hpp"

namespace labyrinth {
namespace {

/// A notice with the fields that its public form leaves out.
struct RoutedNotice {
  Notice notice;
  Channel channel;
  AgentId except;
};
LABYRINTH_FIELDS(RoutedNotice, notice, channel, except)

struct SentBulletin {
  std::string node;
  uint64_t number = 0;
  Time clock{};
  StoreChanges changes;
  std::vector<Channel> stirred;
  std::vector<RoutedNotice> notices;
};
LABYRINTH_FIELDS(SentBulletin, node, number, clock, changes, stirred, notices)

Digest signature_of(std::string_view body, const Digest& secret) {
  return keyed_hash(keyed_hash(secret, "nodes/signing"), body);
}

}  // namespace

std::string seal_bulletin(const NodeBulletin& bulletin, const Digest& secret) {
  const News& news = bulletin.news;
  SentBulletin sent{bulletin.node,
                    bulletin.number,
                    bulletin.clock,
                    bulletin.changes,
                    {news.stirred.begin(), news.stirred.end()}};
  for (const Notice& notice : news.notices)
    sent.notices.push_back({notice, notice.channel, notice.except});
  const std::string body = to_cbor(sent);
  const Digest signature = signature_of(body, secret);
  return std::string(signature.begin(), signature.end()) + body;
}

std::optional<NodeBulletin> open_bulletin(std::string_view message, const Digest& secret) {
  if (message.size() < sizeof(Digest)) return std::nullopt;
  const std::string_view body = message.substr(sizeof(Digest));
  if (sodium_memcmp(signature_of(body, secret).data(), message.data(), sizeof(Digest)) != 0) {
    return std::nullopt;
  }
  const auto value = parse_cbor(body);
  SentBulletin sent;
  if (!value || has_errors(from_value(sent, *value, Author::program))) return std::nullopt;

  NodeBulletin bulletin{std::move(sent.node), sent.number, sent.clock, std::move(sent.changes)};
  bulletin.news.stirred.insert(sent.stirred.begin(), sent.stirred.end());
  for (auto& [notice, channel, except] : sent.notices) {
    notice.channel = std::move(channel);
    notice.except = std::move(except);
    bulletin.news.notices.push_back(std::move(notice));
  }
  return bulletin;
}

std::string bulletin_subject(const Digest& secret) {
  return "labyrinth." + to_hex(keyed_hash(secret, "nodes/subject"), 8);
}

}  // namespace labyrinth
