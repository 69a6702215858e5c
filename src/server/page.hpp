#pragma once

#include <filesystem>
#include <map>

#include "base/result.hpp"
#include "net/http.hpp"

namespace labyrinth {

/// The browser page's files, read once, so that no request ever names a path on disk.
class Page {
 public:
  /// Fails with the code `no_page` if the folder has no `index.html` or a file cannot be read.
  static Result<Page> load(const std::filesystem::path& folder);

  /// Nothing if the page has no such file.
  std::optional<net::Response> serve(const net::Request& request) const;

 private:
  struct File {
    std::string_view type;
    std::string etag;
    std::string bytes;
    std::string gzipped;  ///< Empty if that would be no smaller.
  };

  std::map<std::string, File, std::less<>> files_;
};

}  // namespace labyrinth
