#pragma once

#include "base/reflect.hpp"

namespace labyrinth {

/// Receives a value piece by piece. Each output format is one of these.
class Sink {
 public:
  virtual ~Sink() = default;
  virtual void null() = 0;
  virtual void flag(bool value) = 0;
  virtual void integer(int64_t value) = 0;
  virtual void real(double value) = 0;
  virtual void text(std::string_view value) = 0;
  virtual void bytes(std::string_view value) { text(value); }
  virtual void begin_list(size_t size) = 0;
  virtual void end_list() = 0;
  virtual void begin_object(size_t size) = 0;
  virtual void key(std::string_view name) = 0;
  virtual void end_object() = 0;
};

/// Feeds `object`, whose type is `type`, to `sink`. Durations go as milliseconds.
void pour(const Type& type, const void* object, Sink& sink);

}  // namespace labyrinth
