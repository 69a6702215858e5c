#pragma once

#include <span>

#include "engine/verb.hpp"
#include "server/route.hpp"

namespace labyrinth {

/// The OpenAPI 3.1 description of these routes and of every verb that a client can send.
Value openapi_document(std::span<const Route> routes, const VerbTable& verbs);

}  // namespace labyrinth
