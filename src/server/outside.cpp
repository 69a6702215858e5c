#include "server/outside.hpp"

#include <cstdlib>

#include "base/text.hpp"

namespace labyrinth {
namespace {

std::string environment_text(const char* variable) {
  const char* value = std::getenv(variable);
  return std::string(trim(value ? value : ""));
}

/// Without `ending` or a final slash, which people may or may not have pasted.
Result<std::string> service_address(const char* variable, std::string_view ending,
                                    std::string_view example) {
  std::string address = environment_text(variable);
  if (!address.empty() && !address.starts_with("http://") && !address.starts_with("https://"))
    return fail("bad_url", "{} must be an http or https address, such as {}", variable, example);
  for (const std::string_view extra : {std::string_view("/"), ending}) {
    if (address.ends_with(extra)) address.resize(address.size() - extra.size());
  }
  return address;
}

}  // namespace

Result<Outside> outside_from_environment() {
  const auto ipfs = service_address("IPFS_API_URL", "/api/v0", "http://127.0.0.1:5001");
  if (!ipfs) return std::unexpected(ipfs.error());
  const auto model =
      service_address("ELIZA_MODEL_URL", "/chat/completions", "http://127.0.0.1:8080/v1");
  if (!model) return std::unexpected(model.error());
  return Outside{*ipfs, *model, environment_text("ELIZA_MODEL_KEY")};
}

}  // namespace labyrinth
