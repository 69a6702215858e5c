#include "cli/hosting.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

#include "base/grammar.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/report.hpp"
#include "discord/bot.hpp"
#include "host/restore.hpp"
#include "host/transfer.hpp"
#include "host/whereabouts.hpp"
#include "host/world_check.hpp"
#include "server/front.hpp"
#include "server/serve.hpp"
#include "store/world_file.hpp"

namespace labyrinth {
namespace {

std::string from_environment(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

Result<> check_serving(const Settings& settings) {
  const auto refuse_setting = [](std::string_view why) { return fail("bad_config", "{}", why); };
  if (!settings.nats.empty() && !is_database(settings.world))
    return refuse_setting(
        "--nats joins nodes that share a database, so it needs --world postgres://…");
  if (settings.backups.empty() && (settings.backup_every || settings.backups_kept))
    return refuse_setting("name a folder for the backups with --backups");
  if (settings.backup_every && *settings.backup_every < std::chrono::seconds(1))
    return refuse_setting("backup_every is at least a second");
  if (settings.backups_kept.value_or(1) < 1) return refuse_setting("backups_kept is at least 1");
  if (settings.max_connections.value_or(1) < 1)
    return refuse_setting("max_connections is at least 1");
  if (!settings.log_format.empty() && settings.log_format != "text" &&
      settings.log_format != "json")
    return refuse_setting("the log's format is text or json");
  return {};
}

ServeOptions serve_options(const Settings& settings) {
  ServeOptions options{.public_url = settings.public_url,
                       .moderator = settings.moderator,
                       .rate_limits = settings.rate_limits,
                       .trusted_proxies = settings.trusted_proxies,
                       .metrics_token = from_environment("LABYRINTH_METRICS_TOKEN"),
                       .nats = settings.nats,
                       .nats_token = from_environment("NATS_TOKEN"),
                       .backups = {settings.backups}};
  if (!settings.listen.empty()) options.listen = settings.listen;
  if (settings.max_connections)
    options.max_connections = static_cast<size_t>(*settings.max_connections);
  if (settings.backup_every) options.backups.every = *settings.backup_every;
  if (settings.backups_kept) options.backups.kept = static_cast<size_t>(*settings.backups_kept);
  if (settings.log_format == "json") options.log_format = LogFormat::json;
  return options;
}

bool is_standard_stream(const std::string& file) {
  return file.empty() || file == "-";
}

int conclude(const Result<>& done, const std::string& success) {
  if (!done) return report(done.error(), std::cerr);
  std::cout << printable(success);
  return exit_fine;
}

}  // namespace

int run_serve(const Settings& settings) {
  if (const auto sound = check_serving(settings); !sound) return report(sound.error(), std::cerr);
  ServeOptions options = serve_options(settings);
  const auto bot =
      discord::read_settings(std::getenv("DISCORD_TOKEN"), std::getenv("DISCORD_API_URL"));
  if (!bot) return report(bot.error(), std::cerr);
  if (*bot) options.open_front = std::bind_front(discord::open_bot, **bot);
  return serve(options, [&] {
    auto world = open_or_report(settings.world_options());
    if (!world) return world;
    log_event(Gravity::info, "opened",
              fmt::format("{} the {} world in {}", world->is_new() ? "Created" : "Opened",
                          world->distribution(), world->path().string()),
              {{"world", world->path().string()}, {"new", world->is_new()}});
    return world;
  });
}

int run_world_check(const std::string& world) {
  Diagnostics diagnostics;
  const auto audit = check_world(world, diagnostics);
  std::cerr << to_string(diagnostics);
  if (!audit) return report(audit.error(), std::cerr);

  for (const auto& finding : audit->findings) {
    std::cerr << to_string(Diagnostic{.file = shown_world(world), .message = finding}) << '\n';
  }
  size_t total = 0;
  for (const auto& [kind, count] : audit->records) {
    std::cout << fmt::format("{:>9} {}\n", count, printable(kind));
    total += count;
  }
  const bool sound = audit->findings.empty();
  std::cout << fmt::format("{}: {} checked, {}.\n", printable(shown_world(world)),
                           counted(total, "record"),
                           sound ? "no faults" : counted(audit->findings.size(), "fault"));
  return sound ? exit_fine : exit_bad_input;
}

int run_world_backup(const std::string& world, const std::string& copy) {
  return conclude(copy_world(world, copy),
                  fmt::format("Copied {} to {}.\n", shown_world(world), shown_world(copy)));
}

int run_world_restore(const std::string& backup, const std::string& world) {
  Diagnostics diagnostics;
  const auto aside = restore_world(backup, world, diagnostics);
  std::cerr << to_string(diagnostics);
  if (!aside) return report(aside.error(), std::cerr);
  return conclude({},
                  fmt::format("Restored {} from {}.\n{}", shown_world(world), shown_world(backup),
                              aside->empty() ? "" : "What was there is now " + *aside + ".\n"));
}

int run_world_export(const std::string& world, const std::string& file) {
  if (is_standard_stream(file)) return conclude(export_world(world, std::cout), "");
  const auto written = create_whole(file, [&](const std::filesystem::path& draft) {
    std::ofstream out(draft, std::ios::binary);
    if (const auto done = export_world(world, out); !done) throw StoreFailure(done.error().message);
  });
  return conclude(written, fmt::format("Exported {} to {}.\n", shown_world(world), file));
}

int run_world_import(const std::string& world, const std::string& file) {
  const std::string success = fmt::format("Imported into {}.\n", shown_world(world));
  if (is_standard_stream(file)) return conclude(import_world(std::cin, "stdin", world), success);
  std::ifstream in(file, std::ios::binary);
  if (!in)
    return conclude(fail("unreadable", "{}: cannot be read: {}", file, std::strerror(errno)), "");
  return conclude(import_world(in, file, world), success);
}

}  // namespace labyrinth
