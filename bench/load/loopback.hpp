#pragma once

#include "base/result.hpp"

namespace labyrinth::load {

/// `http://HOST:PORT`, if the host is this machine. Load is never sent anywhere else.
Result<std::string> loopback_url(std::string_view url);

}  // namespace labyrinth::load
