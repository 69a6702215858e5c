#include "discord/host_command.hpp"

#include "base/text.hpp"
#include "discord/markdown.hpp"
#include "discord/slash_commands.hpp"
#include "discord/turn.hpp"

namespace labyrinth::discord {
namespace {

/// Kick, ban, administer; manage channels, the server, messages, nicknames, roles, webhooks,
/// expressions and threads; mention everyone; time members out.
constexpr uint64_t powers_over_others = [] {
  uint64_t powers = 0;
  for (const int bit : {1, 2, 3, 4, 5, 13, 27, 28, 29, 30, 34, 17, 40})
    powers |= uint64_t{1} << bit;
  return powers;
}();

Value host_subcommand(std::string_view name, std::string_view description, Array options) {
  return Object{{"type", option_type::subcommand},
                {"name", name},
                {"description", description},
                {"options", std::move(options)}};
}

Value text_channel_option(std::string_view name, std::string_view description) {
  Value option = command_option(option_type::channel, name, description, false);
  option.set("channel_types", Array{Value(0)});
  return option;
}

Result<> pick_channels(Community& community, const Interaction& interaction) {
  const std::string venues = snowflake_of(interaction.option("venues"));
  const std::string news = snowflake_of(interaction.option("news"));
  if (venues.empty() && news.empty()) {
    return fail("bad_arguments", "Pick a channel for venues, for news, or for both.");
  }
  if (!venues.empty()) community.venue_channel = venues;
  if (!news.empty()) community.news_channel = news;
  return {};
}

Result<> allow_role(Community& community, const Interaction& interaction) {
  const std::string id = snowflake_of(interaction.option("role"));
  const Value& role = interaction.data["resolved"]["roles"][id];
  if (role.is_null() || id == interaction.guild || is_true(role["managed"])) {
    return fail("bad_role", "Discord lets no bot grant that role. Make a plain one for the game.");
  }
  if ((digits_of(role["permissions"].text()) & powers_over_others) != 0) {
    return fail("bad_role",
                "That role has powers over other members, and any player could walk into it. Make "
                "a plain one for the game.");
  }
  const Value& given = interaction.option("name");
  const std::string name = slug(shorten((given.is_null() ? role["name"] : given).text(), 100));
  if (name.empty()) return fail("bad_role", "Give the name of the role as a venue's card has it.");
  std::erase_if(community.roles, [&](const AllowedRole& each) { return each.role == id; });
  if (community.roles.size() >= Community::most_allowed_roles) {
    return fail("too_many", "At most {} roles can be allowed. Deny one first.",
                Community::most_allowed_roles);
  }
  community.roles.push_back({name, id});
  return {};
}

Result<> change(Transaction& tx, Community& community, const Interaction& interaction,
                const Application& application) {
  const std::string_view what = interaction.leaf()["name"].text();
  if (what == "channels") return pick_channels(community, interaction);
  if (what == "stop-posting") {
    community.venue_channel.clear();
    community.news_channel.clear();
  } else if (what == "allow-role") {
    if (interaction.may(permission::manage_roles)) return allow_role(community, interaction);
    return fail("forbidden", "Ask someone who has Manage Roles to allow it.");
  } else if (what == "deny-role") {
    const std::string id = snowflake_of(interaction.option("role"));
    std::erase_if(community.roles, [&](const AllowedRole& each) { return each.role == id; });
  } else if (what == "trust") {
    const ChatMember* member = member_known_as(tx, world_name(interaction.user));
    if (vouch_for(tx, interaction, application) != Permission::moderator &&
        !(member && tx.get<Account>(member->id).moderator)) {
      return fail("forbidden", "Ask one of this world's moderators to trust this server.");
    }
    community.trusted = is_true(interaction.option("trusted"));
  }
  return {};
}

std::string status_of(const Community& community, const Application& application) {
  constexpr size_t most_roles_shown = 30;
  const auto channel = [](const std::string& id) {
    return id.empty() ? "nowhere; pick one with `/host channels`" : "<#" + id + ">";
  };
  std::string roles = community.roles.empty() ? " none; add one with `/host allow-role`" : "";
  for (size_t at = 0; at < std::min(community.roles.size(), most_roles_shown); ++at) {
    const auto& [name, role] = community.roles[at];
    roles += fmt::format("\n<@&{}> for “{}”", role, escape(label_of(name, 30)));
  }
  if (community.roles.size() > most_roles_shown) {
    roles += fmt::format("\nand {} more", community.roles.size() - most_roles_shown);
  }
  return fmt::format(
      "**Speech and public scenes:** {}\n**Milestones and pings:** {}\n**Those with Manage "
      "Server** "
      "{}\n**Roles that venues may grant:**{}",
      channel(community.venue_channel), channel(community.news_channel),
      community.trusted || !application.is_public
          ? "moderate the world."
          : "do not moderate the world, until one who does uses `/host trust` here.",
      roles);
}

}  // namespace

Value describe_host_command() {
  const Value role = command_option(option_type::role, "role", "A role of this server.", true);
  return Object{
      {"type", 1},
      {"name", host_command},
      {"description", "Set up the Labyrinth in this server."},
      {"default_member_permissions", std::to_string(permission::manage_server)},
      {"contexts", Array{Value(0)}},
      {"options",
       Array{
           host_subcommand("status", "How this server is set up, and anything that is amiss.", {}),
           host_subcommand(
               "channels", "Pick where the game posts.",
               {text_channel_option("venues", "Gets a thread for each venue, with its speech."),
                text_channel_option("news",
                                    "Gets milestones, and the pings that players ask for.")}),
           host_subcommand("stop-posting", "Post nothing in this server. Play goes on.", {}),
           host_subcommand(
               "allow-role", "Let venues grant a role, until death.",
               {role, command_option(option_type::text, "name",
                                     "The venue card's word for it, if that differs.", false)}),
           host_subcommand("deny-role", "Stop granting a role. Those who hold it keep it.", {role}),
           host_subcommand("trust", "Whether this server's managers moderate the whole world.",
                           {command_option(option_type::flag, "trusted", "Yes or no.", true)})}}};
}

Result<std::string> run_host_command(Transaction& tx, const Interaction& interaction,
                                     const Application& application) {
  const auto* stored = tx.find<Community>(world_name(interaction.guild));
  if (!stored || !interaction.may(permission::manage_server)) {
    return fail("forbidden", "Ask someone who has Manage Server to do that, inside the server.");
  }
  Community& community = tx.edit(*stored);
  if (const auto changed = change(tx, community, interaction, application); !changed) {
    return std::unexpected(changed.error());
  }
  return status_of(community, application);
}

}  // namespace labyrinth::discord
