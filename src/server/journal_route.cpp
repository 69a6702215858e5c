#include "server/journal_route.hpp"

#include "server/journal_page.hpp"

namespace labyrinth {
namespace {

/// Gathers a journal's pictures one at a time, so that a page never crowds out players' own.
struct JournalBinding : std::enable_shared_from_this<JournalBinding> {
  JournalBinding(Studio& painters, CallPtr request, WholeJournal whole)
      : studio(painters), call(std::move(request)), journal(std::move(whole)) {
    wanted.push_back(portrait_of(journal));
    for (const auto& page : journal.pages) {
      if (page.picture) wanted.push_back(*page.picture);
    }
  }

  void go_on() {
    if (wanted.empty()) return answer();
    studio.draw(journal.owner, {wanted.back()},
                [self = shared_from_this()](Result<Picture> picture) {
                  // One that was torn out meanwhile is simply missing; any other fault would spoil
                  // an export.
                  if (!picture && picture.error().code != "no_picture")
                    return self->call->refuse(picture.error());
                  if (picture) self->pictures[self->wanted.back()] = std::move(picture->png);
                  self->wanted.pop_back();
                  self->go_on();
                });
  }

  void answer() const {
    net::Response response{
        200,
        {{"Content-Type", "text/html; charset=utf-8"},
         {"Cache-Control", "no-store"},
         {"X-Content-Type-Options", "nosniff"},
         {"Referrer-Policy", "no-referrer"},
         {"Content-Security-Policy",
          "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'none'"}},
        journal_html(journal, pictures)};
    if (!call->text("key").empty())
      response.headers.push_back({"Content-Disposition", R"(attachment; filename="journal.html")"});
    call->respond(std::move(response));
  }

  Studio& studio;
  CallPtr call;
  WholeJournal journal;
  std::vector<std::string> wanted;
  JournalPictures pictures;
};

}  // namespace

Route journal_route(LiveWorld& world, Studio& studio, RateLimit& limit) {
  return {.method = "GET",
          .path = journal_path,
          .operation = "readJournal",
          .summary = "A journal as one HTML document, at the link that `journal` gives",
          .fields = {{.name = "of", .help = "The account's id"},
                     {.name = "key", .required = false, .help = "From `journal export`"}},
          .answer_type = "text/html",
          .handler = [&world, &studio, &limit](const CallPtr& call) {
            if (!call->within(limit, call->address)) return;
            world.ask<WholeJournal>(
                [call](Transaction& tx) {
                  return whole_journal(tx, AgentId(call->text("of")), call->text("key"));
                },
                [&studio, call](Result<WholeJournal> journal) {
                  if (!journal) return call->refuse(journal.error());
                  std::make_shared<JournalBinding>(studio, call, std::move(*journal))->go_on();
                });
          }};
}

}  // namespace labyrinth
