#include "net/detail/wire.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <ctime>

namespace labyrinth::net {
namespace {

constexpr size_t nowhere = std::string_view::npos;

char ascii_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_control(char byte) {
  return static_cast<uint8_t>(byte) < ' ' || byte == 0x7f;
}

bool is_token(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char byte) {
    return byte > ' ' && byte < 0x7f && !std::string_view("\"(),/:;<=>?@[\\]{}").contains(byte);
  });
}

std::string_view reason_phrase(int status) {
  static constexpr std::pair<int, std::string_view> phrases[] = {
      {200, "OK"},
      {201, "Created"},
      {204, "No Content"},
      {302, "Found"},
      {304, "Not Modified"},
      {400, "Bad Request"},
      {401, "Unauthorized"},
      {403, "Forbidden"},
      {404, "Not Found"},
      {405, "Method Not Allowed"},
      {408, "Request Timeout"},
      {409, "Conflict"},
      {413, "Content Too Large"},
      {429, "Too Many Requests"},
      {431, "Request Header Fields Too Large"},
      {500, "Internal Server Error"},
      {503, "Service Unavailable"}};
  for (const auto& [known, phrase] : phrases) {
    if (known == status) return phrase;
  }
  return {};  // The phrase is optional.
}

std::string_view present_date() {
  thread_local std::time_t formatted_at = 0;
  thread_local std::string date;
  const std::time_t now = std::time(nullptr);
  if (now == formatted_at) return date;
  formatted_at = now;
  std::tm utc{};
  gmtime_r(&now, &utc);
  // strftime would name days and months in the locale's language.
  const auto name = [](std::string_view names, size_t index) { return names.substr(3 * index, 3); };
  date = fmt::format("{}, {:02} {} {} {:02}:{:02}:{:02} GMT",
                     name("SunMonTueWedThuFriSat", utc.tm_wday), utc.tm_mday,
                     name("JanFebMarAprMayJunJulAugSepOctNovDec", utc.tm_mon), utc.tm_year + 1900,
                     utc.tm_hour, utc.tm_min, utc.tm_sec);
  return date;
}

void append_header(std::string& message, std::string_view name, std::string_view value) {
  message.append(name).append(": ").append(value).append("\r\n");
}

/// Leaves out the headers that frame a message, which only this library may set.
void append_headers(std::string& message, const Headers& headers) {
  for (const auto& [name, value] : headers) {
    if (equal_ignoring_case(name, "Content-Length") || equal_ignoring_case(name, "Connection") ||
        equal_ignoring_case(name, "Transfer-Encoding")) {
      continue;
    }
    append_header(message, name, value);
  }
}

}  // namespace

bool equal_ignoring_case(std::string_view one, std::string_view other) {
  return std::ranges::equal(one, other, {}, ascii_lower, ascii_lower);
}

std::optional<HostAndPort> split_authority(std::string_view text) {
  const bool bracketed = text.starts_with('[');
  const size_t host_end = bracketed ? text.find(']') : std::min(text.find(':'), text.size());
  if (host_end == nowhere) return std::nullopt;
  HostAndPort split{
      std::string(bracketed ? text.substr(1, host_end - 1) : text.substr(0, host_end))};
  if (split.host.empty()) return std::nullopt;
  const std::string_view rest = text.substr(host_end + (bracketed ? 1 : 0));
  if (rest.empty()) return split;
  const char* const end = rest.data() + rest.size();
  const auto read = std::from_chars(rest.data() + 1, end, split.port.emplace());
  if (rest[0] != ':' || read.ec != std::errc{} || read.ptr != end) return std::nullopt;
  return split;
}

Result<Url> parse_url(std::string_view text) {
  if (text.contains(' ') || std::ranges::any_of(text, is_control)) {
    return fail("bad_url", "A URL cannot hold spaces or control characters.");
  }
  const bool secure = text.starts_with("https://") || text.starts_with("wss://");
  if (!secure && !text.starts_with("http://") && !text.starts_with("ws://")) {
    return fail("bad_url", "\"{}\" does not start with http://, https://, ws:// or wss://.", text);
  }
  std::string_view rest = text.substr(text.find("//") + 2);
  rest = rest.substr(0, rest.find('#'));
  const std::string_view authority = rest.substr(0, rest.find_first_of("/?"));
  auto split = split_authority(authority);
  if (!split || authority.contains('@')) {
    return fail("bad_url", "\"{}\" has no valid host and port.", text);
  }
  rest.remove_prefix(authority.size());
  return Url{std::string(authority), std::move(split->host),
             split->port.value_or(secure ? 443 : 80),
             fmt::format("{}{}", rest.starts_with('/') ? "" : "/", rest), secure};
}

bool read_target(std::string_view target, Request& request) {
  // A proxy may send the whole URL.
  if (target.starts_with("http://")) {
    const auto url = parse_url(target);
    return url && read_target(url->target, request);
  }
  const size_t mark = target.find('?');
  auto path = percent_decode(target.substr(0, mark));
  if (!path || !target.starts_with('/')) return false;
  request.path = std::move(*path);
  if (mark != nowhere) request.query = target.substr(mark + 1);
  return true;
}

Result<> check_headers(const Headers& headers) {
  for (const auto& [name, value] : headers) {
    if (!is_token(name)) return fail("bad_request", "A header's name is not valid.");
    if (std::ranges::any_of(value, [](char byte) { return is_control(byte) && byte != '\t'; })) {
      return fail("bad_request", "The header {} holds a control character.", name);
    }
  }
  return {};
}

Result<std::string> format_request(const Url& url, std::string_view method, const Headers& headers,
                                   std::string_view body, bool keep_alive) {
  if (!is_token(method)) return fail("bad_request", "The method is not valid.");
  if (const auto checked = check_headers(headers); !checked)
    return std::unexpected(checked.error());
  std::string message = fmt::format("{} {} HTTP/1.1\r\nConnection: {}\r\n", method, url.target,
                                    keep_alive ? "keep-alive" : "close");
  if (find_header(headers, "Host").empty()) append_header(message, "Host", url.authority);
  append_headers(message, headers);
  if (!body.empty() || (method != "GET" && method != "HEAD")) {
    append_header(message, "Content-Length", std::to_string(body.size()));
  }
  message.append("\r\n").append(body);
  return message;
}

std::string format_response(const Response& response, bool keep_alive, bool with_body) {
  std::string message = fmt::format("HTTP/1.1 {} {}\r\nDate: {}\r\nConnection: {}\r\n",
                                    response.status, reason_phrase(response.status), present_date(),
                                    keep_alive ? "keep-alive" : "close");
  append_headers(message, response.headers);
  const bool can_have_body = response.status != 204 && response.status != 304;
  if (can_have_body) append_header(message, "Content-Length", std::to_string(response.body.size()));
  message += "\r\n";
  if (can_have_body && with_body) message += response.body;
  return message;
}

}  // namespace labyrinth::net
