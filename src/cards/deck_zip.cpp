#include <zip.h>

#include <array>
#include <memory>

#include "cards/deck_files.hpp"
#include "cards/limits.hpp"

namespace labyrinth {
namespace {

struct CloseZip {
  void operator()(zip_t* archive) const { zip_discard(archive); }
  void operator()(zip_file_t* file) const { zip_fclose(file); }
};

std::string zip_failure(int code) {
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  std::string text = zip_error_strerror(&error);
  zip_error_fini(&error);
  return text;
}

/// Stops just past the limit of a file, whatever size the archive claims.
Result<std::string> unpack(zip_t* archive, zip_uint64_t index, std::string_view path) {
  const std::unique_ptr<zip_file_t, CloseZip> file(zip_fopen_index(archive, index, 0));
  if (!file) return fail("bad_deck", "{} cannot be unpacked: {}", path, zip_strerror(archive));
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() <= deck_limits::file_bytes) {
    const auto count = zip_fread(file.get(), block.data(), block.size());
    if (count < 0) {
      return fail("bad_deck", "{} cannot be unpacked: {}", path, zip_file_strerror(file.get()));
    }
    if (count == 0) break;
    bytes.append(block.data(), static_cast<size_t>(count));
  }
  return bytes;
}

Result<> collect_entry(zip_t* archive, zip_uint64_t index, DeckFileCollector& collector) {
  if (auto counted = collector.count_entry(); !counted) return counted;
  const char* name = zip_get_name(archive, index, ZIP_FL_ENC_GUESS);
  if (!name) return fail("bad_deck", "the zip is damaged: {}", zip_strerror(archive));
  const auto path = path_within_deck("", name);
  if (!path) return fail("bad_deck", "{} lies outside the deck", name);
  if (path->empty() || path->ends_with('/') || is_dropping(*path)) return {};
  auto bytes = unpack(archive, index, *path);
  if (!bytes) return std::unexpected(bytes.error());
  return collector.add(*path, std::move(*bytes));
}

}  // namespace

Result<DeckFiles> read_deck_zip(const std::filesystem::path& zip) {
  int code = 0;
  const std::unique_ptr<zip_t, CloseZip> archive(zip_open(zip.c_str(), ZIP_RDONLY, &code));
  if (!archive && code == ZIP_ER_NOZIP) {
    return fail("bad_deck", "a deck is a folder or a zip, and this file is not a whole zip");
  }
  if (!archive) return fail("bad_deck", "cannot be opened as a zip: {}", zip_failure(code));
  DeckFileCollector collector;
  const auto entries = zip_get_num_entries(archive.get(), 0);
  for (zip_int64_t index = 0; index < entries; ++index) {
    const auto collected =
        collect_entry(archive.get(), static_cast<zip_uint64_t>(index), collector);
    if (!collected) return std::unexpected(collected.error());
  }
  return collector.take();
}

}  // namespace labyrinth
