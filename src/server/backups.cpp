#include "server/backups.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "server/log.hpp"

namespace labyrinth {
namespace {

constexpr const char* backup_stamp = "-%Y%m%dT%H%M%SZ.world";
constexpr Duration longest_backup_retry = std::chrono::minutes(10);

std::vector<std::string> names_in(const std::filesystem::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator each(folder, error), end; each != end;
       each.increment(error)) {
    names.push_back(each->path().filename().string());
  }
  return names;
}

}  // namespace

Result<> Backups::prepare(const BackupPlan& plan) {
  std::error_code error;
  std::filesystem::create_directories(plan.folder, error);
  if (!error && ::access(plan.folder.c_str(), W_OK) != 0) error = {errno, std::generic_category()};
  if (!error) return {};
  return fail("unwritable", "--backups: {} cannot be written: {}", plan.folder.string(),
              error.message());
}

Backups::Backups(net::EventLoop& loop, BackupPlan plan, std::string stem, Copy copy, bool enabled)
    : plan_(std::move(plan)),
      stem_(std::move(stem)),
      copy_(std::move(copy)),
      enabled_(enabled),
      chore_(loop, std::min<Duration>(plan_.every / 4, std::chrono::minutes(1)), [this] {
        back_up_if_due();
        return Chore::Report();
      }) {}

void Backups::back_up_if_due() {
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  auto times = times_on_disk();
  // One made while the machine's clock was ahead must not stop all others.
  std::erase_if(times, [&](WallTime time) { return time > now; });
  if (!times.empty()) newest_ = times.back().time_since_epoch().count();
  if (!enabled_ || now < next_try_ || (!times.empty() && now < times.back() + plan_.every)) return;

  const auto path = path_at(now);
  if (const auto copied = copy_(path); !copied) {
    ++failures_;
    next_try_ =
        now + std::chrono::ceil<std::chrono::seconds>(std::min(plan_.every, longest_backup_retry));
    return log_event(Gravity::error, "backup_failed",
                     "The backup failed: " + copied.error().message);
  }
  newest_ = now.time_since_epoch().count();
  prune();
  log_event(Gravity::info, "backed_up", "Backed up to " + path.string(), {{"file", path.string()}});
}

std::vector<Backups::WallTime> Backups::times_on_disk() const {
  std::vector<WallTime> times;
  for (const auto& name : names_in(plan_.folder)) {
    std::tm utc{};
    if (!name.starts_with(stem_) || !::strptime(&name[stem_.size()], backup_stamp, &utc)) continue;
    const WallTime time{std::chrono::seconds(::timegm(&utc))};
    if (path_at(time).filename() == name) times.push_back(time);
  }
  std::ranges::sort(times);
  return times;
}

std::filesystem::path Backups::path_at(WallTime time) const {
  const std::time_t seconds = time.time_since_epoch().count();
  std::tm utc{};
  std::array<char, 64> stamp{};
  std::strftime(stamp.data(), stamp.size(), backup_stamp, ::gmtime_r(&seconds, &utc));
  return plan_.folder / (stem_ + stamp.data());
}

void Backups::prune() const {
  std::error_code ignored;
  const auto times = times_on_disk();
  for (size_t at = 0; at + plan_.kept < times.size(); ++at) {
    std::filesystem::remove(path_at(times[at]), ignored);
  }
  // A crash in the middle of a backup leaves its draft.
  for (const auto& name : names_in(plan_.folder)) {
    if (name.starts_with(stem_ + '-') && name.contains("Z.world-draft-"))
      std::filesystem::remove(plan_.folder / name, ignored);
  }
}

void Backups::write_metrics(MetricsText& out) const {
  out.gauge("last_backup_timestamp_seconds", "When the newest backup was begun.",
            static_cast<double>(newest_));
  out.counter("failed_backups_total", "Backups that could not be made.", failures_);
}

}  // namespace labyrinth
