#include <zip.h>

#include <array>
#include <memory>

#include "cards/deck_files.hpp"

namespace labyrinth {
namespace {

struct CloseZip {
  void operator()(zip_t* archive) const { zip_discard(archive); }
  void operator()(zip_file_t* file) const { zip_fclose(file); }
  void operator()(zip_source_t* source) const { zip_source_free(source); }
};

std::string zip_failure(int code) {
  zip_error_t error;
  zip_error_init_with_code(&error, code);
  std::string text = zip_error_strerror(&error);
  zip_error_fini(&error);
  return text;
}

/// Stops just past the limit of a file, whatever size the archive claims.
Result<std::string> unpack(zip_t* archive, zip_uint64_t index, std::string_view path,
                           size_t limit) {
  const std::unique_ptr<zip_file_t, CloseZip> file(zip_fopen_index(archive, index, 0));
  if (!file) return fail("bad_deck", "{} cannot be unpacked: {}", path, zip_strerror(archive));
  std::string bytes;
  std::array<char, 16384> block{};
  while (bytes.size() <= limit) {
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
  auto bytes = unpack(archive, index, *path, collector.allowance().file_bytes);
  if (!bytes) return std::unexpected(bytes.error());
  return collector.add(*path, std::move(*bytes));
}

Result<DeckFiles> collect_zip(zip_t* archive, const DeckAllowance& allowance) {
  DeckFileCollector collector(allowance);
  const auto entries = zip_get_num_entries(archive, 0);
  for (zip_int64_t index = 0; index < entries; ++index) {
    const auto collected = collect_entry(archive, static_cast<zip_uint64_t>(index), collector);
    if (!collected) return std::unexpected(collected.error());
  }
  return collector.take();
}

using ZipArchive = std::unique_ptr<zip_t, CloseZip>;
using ZipSource = std::unique_ptr<zip_source_t, CloseZip>;

ZipSource source_of_bytes(std::string_view bytes) {
  return ZipSource(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr));
}

/// The archive and the caller then share the source.
ZipArchive open_zip_source(const ZipSource& source, int flags) {
  ZipArchive archive(source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr);
  if (archive) zip_source_keep(source.get());
  return archive;
}

bool add_to_zip(zip_t* archive, const std::string& path, std::string_view bytes) {
  constexpr zip_uint16_t first_of_1980 = 0x21;
  ZipSource source = source_of_bytes(bytes);
  const auto index = zip_file_add(archive, path.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
  if (index < 0) return false;
  std::ignore = source.release();  // The archive has it now.
  return zip_file_set_dostime(archive, static_cast<zip_uint64_t>(index), 0, first_of_1980, 0) == 0;
}

}  // namespace

Result<DeckFiles> read_deck_zip(const std::filesystem::path& zip) {
  int code = 0;
  const ZipArchive archive(zip_open(zip.c_str(), ZIP_RDONLY, &code));
  if (!archive && code == ZIP_ER_NOZIP) {
    return fail("bad_deck", "a deck is a folder or a zip, and this file is not a whole zip");
  }
  if (!archive) return fail("bad_deck", "cannot be opened as a zip: {}", zip_failure(code));
  return collect_zip(archive.get(), {});
}

Result<DeckFiles> unzip_files(std::string_view zip, const DeckAllowance& allowance) {
  const ZipArchive archive = open_zip_source(source_of_bytes(zip), ZIP_RDONLY);
  if (!archive) return fail("bad_deck", "it is not a whole zip");
  return collect_zip(archive.get(), allowance);
}

Result<std::string> zip_files(const DeckFiles& files) {
  const ZipSource source = source_of_bytes({});
  ZipArchive archive = open_zip_source(source, ZIP_TRUNCATE);
  if (!archive) return fail("unwritable", "no zip can be begun");
  for (const auto& [path, bytes] : files) {
    if (!add_to_zip(archive.get(), path, bytes))
      return fail("unwritable", "{} cannot be packed: {}", path, zip_strerror(archive.get()));
  }
  if (zip_close(archive.get()) != 0)
    return fail("unwritable", "the zip cannot be finished: {}", zip_strerror(archive.get()));
  std::ignore = archive.release();  // Closing has freed it.

  zip_stat_t status;
  if (zip_source_stat(source.get(), &status) != 0 || zip_source_open(source.get()) != 0)
    return fail("unwritable", "the zip cannot be read back");
  std::string zip(status.size, '\0');
  const auto count = zip_source_read(source.get(), zip.data(), zip.size());
  zip_source_close(source.get());
  if (count != std::ssize(zip)) return fail("unwritable", "the zip cannot be read back");
  return zip;
}

}  // namespace labyrinth
