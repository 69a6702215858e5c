#include "server/log.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

/// Of the entry being written, as spdlog carries only text.
thread_local const Value::Object* fields_being_logged = nullptr;

class EntryFlag final : public spdlog::custom_flag_formatter {
 public:
  explicit EntryFlag(LogFormat format) : format_(format) {}

  void format(const spdlog::details::log_msg& entry, const std::tm& /*time*/,
              spdlog::memory_buf_t& out) override {
    std::string text = printable({entry.payload.data(), entry.payload.size()});
    if (format_ == LogFormat::text) {
      std::ranges::replace(text, '\n', ' ');
    } else {
      Value::Object members = fields_being_logged ? *fields_being_logged : Value::Object{};
      members.push_back({"message", std::move(text)});
      text = to_json(Value(std::move(members))).substr(1);
    }
    out.append(text.data(), text.data() + text.size());
  }

  std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<EntryFlag>(format_);
  }

 private:
  LogFormat format_;
};

}  // namespace

void start_logging(LogFormat format) {
  auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  formatter->add_flag<EntryFlag>('*', format)
      .set_pattern(format == LogFormat::text
                       ? "%Y-%m-%dT%H:%M:%S.%eZ %l %*"
                       : R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l",%*)");
  auto logger = std::make_shared<spdlog::logger>("labyrinth",
                                                 std::make_shared<spdlog::sinks::stderr_sink_mt>());
  logger->set_formatter(std::move(formatter));
  spdlog::set_default_logger(std::move(logger));
}

void log_event(Gravity gravity, std::string_view event, std::string_view message,
               const Value::Object& fields) {
  static constexpr std::array levels{spdlog::level::info, spdlog::level::warn, spdlog::level::err};
  Value::Object named{{"event", event}};
  named.insert(named.end(), fields.begin(), fields.end());
  fields_being_logged = &named;
  spdlog::log(levels.at(static_cast<size_t>(gravity)), message);
  fields_being_logged = nullptr;
}

}  // namespace labyrinth
