#include "engine/command.hpp"

namespace labyrinth {

Result<Command> command_from(const Value& json) {
  if (!json.as<Value::Object>()) return fail("bad_request", "A command is a JSON object.");
  for (const auto* key : {"line", "verb", "at"}) {
    if (!json[key].is_null() && !json[key].as<std::string>()) {
      return fail("bad_request", "\"{}\" should be text.", key);
    }
  }
  if (json["line"].is_null() == json["verb"].is_null()) {
    return fail("bad_request", R"(A command has either "line", or "verb" and "args".)");
  }
  if (!json["args"].is_null() && !json["args"].as<Value::Object>()) {
    return fail("bad_request", "\"args\" should be an object.");
  }
  const Value& id = json["id"];
  if (!id.is_null() && !id.as<int64_t>() &&
      (!id.as<std::string>() || id.text().size() > max_request_id_bytes)) {
    return fail("bad_request", "\"id\" should be text of at most {} bytes.", max_request_id_bytes);
  }
  return Command{
      .line = std::string(json["line"].text()),
      .verb = std::string(json["verb"].text()),
      .args = json["args"],
      .request_id = id.as<int64_t>() ? std::to_string(*id.as<int64_t>()) : std::string(id.text()),
      .at = std::string(json["at"].text())};
}

}  // namespace labyrinth
