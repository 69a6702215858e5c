#include "server/picture_route.hpp"

namespace labyrinth {
namespace {

void answer_with_picture(const CallPtr& call, Result<Picture> picture) {
  if (!picture) return call->refuse(picture.error());
  call->respond({200,
                 {{"Content-Type", "image/png"},
                  {"Cache-Control", "no-store"},
                  {"X-Content-Type-Options", "nosniff"}},
                 std::move(picture->png)});
}

}  // namespace

Route picture_route(Studio& studio, RateLimit& limit) {
  return {.method = "POST",
          .path = "/api/v1/pictures",
          .operation = "drawPicture",
          .summary = "Paint the picture that a reply names",
          .needs_token = true,
          .fields = {{.name = "picture"}},
          .body_schema = "PictureRequest",
          .answer_type = "image/png",
          .handler = [&studio, &limit](const CallPtr& call) {
            if (!call->within(limit, call->caller.id.text)) return;
            studio.draw(call->caller.id, {call->text("picture"), call->body["data"]},
                        std::bind_front(answer_with_picture, call));
          }};
}

void write_metrics(const Studio& studio, MetricsText& out) {
  const StudioCounts counts = studio.counts();
  out.counter("pictures_painted_total", "Pictures painted.", counts.painted);
  out.counter("pictures_reused_total", "Pictures that had been painted already.", counts.reused);
  out.counter("pictures_refused_total", "Pictures refused as the painters were busy.",
              counts.refused);
}

}  // namespace labyrinth
