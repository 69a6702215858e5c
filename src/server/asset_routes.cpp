#include "server/asset_routes.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "game/assets/verbs.hpp"
#include "server/responses.hpp"

namespace labyrinth {
namespace {

void take_upload(LiveWorld& world, const CallPtr& call) {
  Command command{.agent = call->caller.id, .verb = std::string(assets::Upload::verb)};
  for (const auto* field : {"kind", "name", "image"}) command.args.set(field, call->text(field));
  world.submit(std::move(command), [call](const Reply& reply) {
    if (reply.error && is_failure(*reply.error)) return call->refuse(*reply.error);
    call->respond(json_response(reply.ok ? 201 : 422, to_json(reply)));
  });
}

void serve_asset(LiveWorld& world, const CallPtr& call) {
  world.ask<std::string>(
      [address = call->parameter](Transaction& tx) -> Result<std::string> {
        const bool is_address = address.size() < 100 && slug(address) == address;
        const auto* asset = is_address ? tx.find<assets::Asset>(address) : nullptr;
        const auto* file = asset && !asset->waiting ? tx.find<assets::AssetFile>(address) : nullptr;
        if (!file) return fail("not_found", "This world has no such asset.");
        return file->png.content;
      },
      [call](Result<std::string> png) {
        if (!png) return call->refuse(png.error());
        // Its content never changes, but it can be removed.
        call->respond({200,
                       {{"Content-Type", "image/png"},
                        {"Cache-Control", "public, max-age=3600"},
                        {"X-Content-Type-Options", "nosniff"}},
                       std::move(*png)});
      });
}

}  // namespace

std::vector<Route> asset_routes(LiveWorld& world, RateLimit& limit) {
  return {{.method = "POST",
           .path = "/api/v1/assets",
           .operation = "uploadAsset",
           .summary = "Add a picture to the gallery; a refusal is a reply with the status 422",
           .needs_token = true,
           .fields = {{.name = "kind", .help = "background, foreground, equipment or person"},
                      {.name = "name"},
                      {.name = "image", .help = "A PNG or a JPEG, in base64"}},
           .status = 201,
           .answer_schema = "Reply",
           .handler =
               [&world, &limit](const CallPtr& call) {
                 if (call->within(limit, call->caller.id.text)) take_upload(world, call);
               }},
          {.method = "GET",
           .path = "/api/v1/assets/{address}",
           .operation = "fetchAsset",
           .summary = "An asset, by its content address",
           .answer_type = "image/png",
           .handler = [&world](const CallPtr& call) { serve_asset(world, call); }}};
}

}  // namespace labyrinth
