#pragma once

#include "base/value.hpp"

namespace labyrinth {

enum class LogFormat { text, json };
enum class Gravity { info, warning, error };

/// Sends the log to standard error, an entry a line. What goes straight to spdlog is included.
void start_logging(LogFormat format);

/// `event` is a stable name for programs, which get it with the fields; people get the message.
void log_event(Gravity gravity, std::string_view event, std::string_view message,
               const Value::Object& fields = {});

}  // namespace labyrinth
