#include "base/files.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/text.hpp"

namespace labyrinth {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

Result<std::string> from_utf16(std::string_view bytes, bool little_endian) {
  if (bytes.size() % 2 != 0) return fail("bad_encoding", "this UTF-16 text is cut short");
  const auto unit = [&](size_t at) {
    const auto low = static_cast<unsigned char>(bytes[little_endian ? at : at + 1]);
    const auto high = static_cast<unsigned char>(bytes[little_endian ? at + 1 : at]);
    return static_cast<char32_t>(high << 8 | low);
  };
  std::string text;
  for (size_t at = 0; at < bytes.size(); at += 2) {
    char32_t point = unit(at);
    if ((point & 0xFC00) == 0xD800 && at + 2 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      point = 0x10000 + ((point & 0x3FF) << 10) + (unit(at) & 0x3FF);
    } else if ((point & 0xF800) == 0xD800) {
      return fail("bad_encoding", "line {} is not valid UTF-16",
                  std::ranges::count(text, '\n') + 1);
    }
    append_utf8(text, point);
  }
  return text;
}

Result<std::string> to_utf8(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes, true);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes, false);
  // Without a BOM, UTF-16 shows itself by the zero half of its first character.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
    return from_utf16(bytes, bytes[1] == 0);
  }
  if (is_utf8(bytes)) return std::string(bytes);
  const auto lines = split(bytes, '\n');
  return fail("bad_encoding", "line {} is not valid UTF-8; save the file as UTF-8",
              std::ranges::find_if_not(lines, is_utf8) - lines.begin() + 1);
}

void unify_line_ends(std::string& text) {
  if (!text.contains('\r')) return;
  size_t kept = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && text[at + 1] == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, size_t limit) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) return fail("unreadable", "cannot be read: {}", std::strerror(errno));
  std::string bytes;
  std::array<char, 16384> block{};
  while (!std::feof(file.get())) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (std::ferror(file.get()))
      return fail("unreadable", "cannot be read: {}", std::strerror(errno));
    if (bytes.size() > limit) return fail("too_large", "is over the limit of {} bytes", limit);
  }
  return bytes;
}

Result<> write_file(const std::filesystem::path& path, std::string_view bytes) {
  const File file(std::fopen(path.c_str(), "wb"));
  if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
      std::fflush(file.get()) != 0) {
    return fail("unwritable", "cannot be written: {}", std::strerror(errno));
  }
  return {};
}

Result<std::string> decode_text(std::string_view bytes) {
  auto text = to_utf8(bytes);
  if (!text) return text;
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  while (text->starts_with(bom)) text->erase(0, bom.size());
  if (text->contains('\0')) return fail("bad_encoding", "is not a text file");
  unify_line_ends(*text);
  return text;
}

}  // namespace labyrinth
