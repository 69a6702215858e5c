#include "store/packing.hpp"

#include <fmt/core.h>
#include <zstd.h>

#include <memory>

#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr char plain_header = 0;
constexpr char zstd_header = 1;

/// Smaller records shrink too little to be worth the time.
constexpr size_t smallest_compressed = 512;
constexpr int compression_level = 1;

// Making a context costs more than using one on a small record.
ZSTD_CCtx* compressor() {
  thread_local const std::unique_ptr<ZSTD_CCtx, size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                ZSTD_freeCCtx);
  return context.get();
}

ZSTD_DCtx* decompressor() {
  thread_local const std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context(ZSTD_createDCtx(),
                                                                                ZSTD_freeDCtx);
  return context.get();
}

}  // namespace

std::string pack_record(std::string_view bytes) {
  if (bytes.size() > max_record_bytes) {
    throw StoreFailure(fmt::format("a record is over the limit of {} bytes", max_record_bytes));
  }
  if (bytes.size() >= smallest_compressed) {
    // With no more room than the plain form takes, compression fails unless it pays.
    std::string packed(bytes.size(), zstd_header);
    const size_t size = ZSTD_compressCCtx(compressor(), &packed[1], packed.size() - 1, bytes.data(),
                                          bytes.size(), compression_level);
    if (!ZSTD_isError(size)) {
      packed.resize(1 + size);
      return packed;
    }
  }
  return std::string(1, plain_header).append(bytes);
}

std::string unpack_record(std::string_view packed) {
  if (packed.starts_with(plain_header)) return std::string(packed.substr(1));
  if (!packed.starts_with(zstd_header)) throw StoreFailure("its encoding is unknown");

  const auto frame = packed.substr(1);
  const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  // The values that mean an error are over the limit too.
  if (size > max_record_bytes) throw StoreFailure("its compressed form is damaged");
  std::string bytes(size, 0);
  if (ZSTD_decompressDCtx(decompressor(), bytes.data(), size, frame.data(), frame.size()) != size) {
    throw StoreFailure("its compressed form is damaged");
  }
  return bytes;
}

StoredRecord unpack_row(std::string_view kind, std::string key, int64_t version,
                        std::string_view packed) {
  try {
    std::string bytes = unpack_record(packed);
    return {std::move(key), static_cast<Version>(version), std::move(bytes)};
  } catch (const StoreFailure& failure) {
    throw StoreFailure(
        printable(fmt::format("{} {} cannot be read: {}", kind, key, failure.what())));
  }
}

}  // namespace labyrinth
