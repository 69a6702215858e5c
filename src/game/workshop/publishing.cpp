#include "game/workshop/publishing.hpp"

#include "game/workshop/press.hpp"
#include "game/workshop/refitting.hpp"

namespace labyrinth::workshop {
namespace {

void drop_old_versions(Writing& writing) {
  while (writing.versions.size() > Writing::most_versions) {
    writing.versions.erase(writing.versions.begin() +
                           (writing.versions.front().number == writing.live ? 1 : 0));
  }
}

const Writing& store_and_show(Transaction& tx, Writing writing) {
  const CardId id = writing.id;
  for (CardVersion& version : writing.versions) version.was_live |= version.number == writing.live;
  store_writing(tx, std::move(writing));
  const auto& stored = tx.get<Writing>(id);
  refit_venue(tx, stored);
  return stored;
}

}  // namespace

const Writing& publish_card(Transaction& tx, const AgentId& author, const Vetted& vetted) {
  const auto* earlier = tx.find<Writing>(vetted.id);
  Writing writing =
      earlier ? *earlier
              : Writing{vetted.id, author, std::string(vetted.kind->kind), vetted.proposal};
  CardVersion version = vetted.version;
  version.number = writing.versions.empty() ? 1 : writing.versions.back().number + 1;
  version.at = tx.now();
  const bool waits =
      writing.proposal || writing.hidden || tx.rules<PenRules>().pen != Publishing::live;
  writing.pending = waits ? version.number : 0;
  if (!waits) writing.live = version.number;
  writing.versions.push_back(std::move(version));
  drop_old_versions(writing);

  const Writing& stored = store_and_show(tx, std::move(writing));
  if (!waits) tx.emit(Published{stored});
  return stored;
}

void set_live_version(Transaction& tx, const Writing& writing, int number) {
  Writing changed = writing;
  changed.live = number;
  changed.pending = 0;
  const bool is_news = number != 0 && number != writing.live;
  const Writing& stored = store_and_show(tx, std::move(changed));
  if (is_news) tx.emit(Published{stored});
}

void set_hidden(Transaction& tx, const Writing& writing, bool hidden) {
  Writing changed = writing;
  changed.hidden = hidden;
  store_and_show(tx, std::move(changed));
}

}  // namespace labyrinth::workshop
