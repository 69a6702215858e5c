#include "server/page.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include "base/crypto.hpp"
#include "base/files.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr size_t max_page_file_bytes = 32 << 20;

struct MediaType {
  std::string_view extension;
  std::string_view name;
  bool compressible = false;
};

MediaType media_type_of(const std::filesystem::path& path) {
  static constexpr MediaType types[] = {{".html", "text/html; charset=utf-8", true},
                                        {".js", "text/javascript; charset=utf-8", true},
                                        {".css", "text/css; charset=utf-8", true},
                                        {".txt", "text/plain; charset=utf-8", true},
                                        {".json", "application/json", true},
                                        {".map", "application/json", true},
                                        {".webmanifest", "application/manifest+json", true},
                                        {".svg", "image/svg+xml", true},
                                        {".png", "image/png"},
                                        {".jpg", "image/jpeg"},
                                        {".webp", "image/webp"},
                                        {".ico", "image/x-icon"},
                                        {".woff", "font/woff"},
                                        {".woff2", "font/woff2"}};
  for (const MediaType& type : types) {
    if (path.extension() == type.extension) return type;
  }
  return {"", "application/octet-stream"};
}

/// Empty if the result would be larger than `bytes`.
std::string gzip(std::string_view bytes) {
  constexpr int window_with_gzip_header = MAX_WBITS + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window_with_gzip_header,
                   MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK) {
    return {};
  }
  std::string packed(bytes.size(), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_in = stream.avail_out = static_cast<uInt>(bytes.size());
  const bool fitted = deflate(&stream, Z_FINISH) == Z_STREAM_END;
  packed.resize(fitted ? stream.total_out : 0);
  deflateEnd(&stream);
  return packed;
}

bool accepts_gzip(const net::Request& request) {
  for (const std::string_view coding : split(request.header("Accept-Encoding"), ',')) {
    const size_t weight = coding.find(';');
    if (trim(coding.substr(0, weight)) != "gzip") continue;
    return weight == std::string_view::npos ||
           coding.find_first_of("123456789", weight) != std::string_view::npos;
  }
  return false;
}

}  // namespace

Result<Page> Page::load(const std::filesystem::path& folder) {
  Page page;
  std::error_code problem;
  for (std::filesystem::recursive_directory_iterator entry(folder, problem), end;
       !problem && entry != end; entry.increment(problem)) {
    if (!entry->is_regular_file(problem)) continue;
    const std::string name = "/" + entry->path().lexically_relative(folder).generic_string();
    auto bytes = read_file(entry->path(), max_page_file_bytes);
    if (!bytes) return fail("no_page", "The page's file {}: {}", name, bytes.error().message);
    const MediaType type = media_type_of(name);
    File& file = page.files_[name];
    file.type = type.name;
    file.etag = fmt::format(R"("{}")", to_hex(hash_of(*bytes), 12));
    if (type.compressible) file.gzipped = gzip(*bytes);
    file.bytes = std::move(*bytes);
  }
  if (!page.files_.contains("/index.html")) {
    return fail("no_page",
                "The browser page was not built, so only the API is served. Start the server with "
                "./play, which builds it.");
  }
  return page;
}

std::optional<net::Response> Page::serve(const net::Request& request) const {
  const auto found = files_.find(request.path == "/" ? "/index.html" : request.path);
  if (found == files_.end()) return std::nullopt;
  const File& file = found->second;

  // The bundler puts a hash of its content in the name of each file under /assets/.
  const bool immutable = request.path.starts_with("/assets/");
  net::Response response{
      .headers = {{"Content-Type", std::string(file.type)},
                  {"ETag", "W/" + file.etag},
                  {"Cache-Control", immutable ? "public, max-age=31536000, immutable" : "no-cache"},
                  {"Vary", "Accept-Encoding"},
                  {"X-Content-Type-Options", "nosniff"},
                  {"Referrer-Policy", "no-referrer"},
                  {"Content-Security-Policy",
                   "default-src 'self'; img-src 'self' https: data:; frame-ancestors 'none'"}}};
  if (request.header("If-None-Match").contains(file.etag)) {
    response.status = 304;
  } else if (!file.gzipped.empty() && accepts_gzip(request)) {
    response.headers.push_back({"Content-Encoding", "gzip"});
    response.body = file.gzipped;
  } else {
    response.body = file.bytes;
  }
  return response;
}

}  // namespace labyrinth
