#include "loopback.hpp"

#include <arpa/inet.h>

namespace labyrinth::load {
namespace {

bool is_loopback_host(const std::string& host) {
  in_addr address{};
  return host == "[::1]" ||
         (host.starts_with("127.") && inet_pton(AF_INET, host.c_str(), &address) == 1);
}

}  // namespace

Result<std::string> loopback_url(std::string_view url) {
  constexpr std::string_view scheme = "http://";
  if (url.starts_with(scheme)) url.remove_prefix(scheme.size());
  if (url.ends_with('/')) url.remove_suffix(1);
  const size_t colon = url.rfind(':');
  std::string host(url.substr(0, colon));
  if (host == "localhost") host = "127.0.0.1";
  const std::string_view port = colon == std::string_view::npos ? "" : url.substr(colon + 1);
  if (!is_loopback_host(host) || port.empty() ||
      port.find_first_not_of("0123456789") != std::string_view::npos) {
    return fail("not_loopback", "The server must be on this machine, as in http://127.0.0.1:7777.");
  }
  return fmt::format("{}{}:{}", scheme, host, port);
}

}  // namespace labyrinth::load
