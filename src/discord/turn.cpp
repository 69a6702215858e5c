#include "discord/turn.hpp"

#include "base/text.hpp"
#include "engine/dispatch.hpp"

namespace labyrinth::discord {
namespace {

/// A command has room for one name of its channel, so it gets one that some venue asks for.
std::string channel_name(const Catalogue& cards, const Interaction& interaction) {
  for (const std::string& name : interaction.channel_names) {
    if (!name.empty() && !cards.listed<VenueCard>("channel:" + slug(name)).empty()) return name;
  }
  return interaction.channel_names.front();
}

class TurnPlayer {
 public:
  TurnPlayer(Transaction& tx, const Interaction& interaction, Command& command)
      : tx_(tx), interaction_(interaction), command_(command) {}

  TurnResult press(const Press& press) {
    const Panel* panel = panel_now(tx_, command_.agent, press.slot, press.serial);
    const bool is_current = panel && panel->serial == press.serial;
    if (is_current && press.kind == Press::Kind::page) {
      return {command_.agent, *panel, press.number};
    }
    if (!panel || panel->place != tx_.get<Agent>(command_.agent).place) {
      return show(look_with("That button is from an earlier moment. This is how things stand."),
                  panel);
    }
    // A second press of one button, or a press on a message whose last edit was lost.
    if (!is_current || press.number >= panel->reply.actions.size()) return {command_.agent, *panel};

    const Action& action = panel->reply.actions[press.number];
    command_.line = action.line;
    command_.at = action.at.value_or("");
    const std::string pressed = action.label;
    return show(answer(), panel, pressed);
  }

  TurnResult ask(const VerbRequest& request) {
    command_.line = request.line;
    if (!request.verb) return show(answer(), nullptr);
    Value args = request.args;
    for (auto& [name, value] : *args.as<Object>()) {
      const bool is_prose =
          request.verb->verbatim && name == request.verb->args->fields.back().name;
      const std::string user = is_prose ? "" : user_mentioned(value.text());
      if (user.empty()) continue;
      const ChatMember* member = member_known_as(tx_, world_name(user));
      if (!member) {
        return show(look_with("They have not woken in the Labyrinth yet. Tell them of /explore."),
                    nullptr);
      }
      value = member->id.text;
    }
    command_.verb = request.verb->name;
    command_.args = std::move(args);
    return show(answer(), nullptr);
  }

 private:
  static std::string user_mentioned(std::string_view text) {
    text = trim(text);
    if (!text.starts_with("<@") || !text.ends_with('>')) return {};
    text.remove_prefix(text.starts_with("<@!") ? 3 : 2);
    return snowflake_of(text.substr(0, text.size() - 1));
  }

  static std::string fragment_for(const Value& data) {
    if (const Value* code = data.find("link_code")) return fmt::format("code={}", code->text());
    const Value* record = data.find("record");
    return record ? fmt::format("record={}", (*record)["id"].text()) : "";
  }

  Reply answer() {
    Reply reply = answer_command(tx_, command_);
    if (!reply.ok) tx_.roll_back();
    return reply;
  }

  Reply look_with(std::string remark) {
    command_.line = "look";
    Reply reply = answer();
    reply.text.insert(reply.text.begin(), std::move(remark));
    return reply;
  }

  TurnResult show(Reply reply, const Panel* replaced, std::string_view pressed = {}) {
    TurnResult result{.agent = command_.agent, .fragment = fragment_for(reply.data)};
    if (const auto* community = tx_.find<Community>(world_name(interaction_.guild))) {
      if (reply.ok && (command_.verb == "venue" || command_.line == "venue")) {
        result.thread =
            thread_for(*community, venue_card(tx_.cards(), tx_.get<Agent>(command_.agent).venue));
      }
      result.wants_channels = interaction_.may(permission::manage_server) &&
                              community->venue_channel.empty() && community->news_channel.empty();
    }
    Panel& panel = show_panel(tx_, command_.agent, std::move(reply), replaced);
    panel.pressed = pressed;
    result.panel = panel;
    return result;
  }

  Transaction& tx_;
  const Interaction& interaction_;
  Command& command_;
};

}  // namespace

ChatVisitor visitor_of(const Interaction& interaction) {
  return {world_name(interaction.user), interaction.user_name, world_name(interaction.guild)};
}

Permission vouch_for(Transaction& tx, const Interaction& interaction,
                     const Application& application) {
  if (interaction.user == application.owner) return Permission::moderator;
  if (!interaction.may(permission::manage_server)) return Permission::player;
  const auto* community = tx.find<Community>(world_name(interaction.guild));
  const bool trusted = !application.is_public || (community && community->trusted);
  return trusted ? Permission::moderator : Permission::player;
}

Result<TurnResult> play_turn(Transaction& tx, const Interaction& interaction,
                             const Application& application, Turn& turn) {
  const ChatMember* member = member_known_as(tx, world_name(interaction.user));
  if (!member) return fail("no_account", "You could not be given an account. Tell the host.");
  turn.command = {.agent = member->id,
                  .request_id = world_name(interaction.id),
                  .channel = channel_name(tx.cards(), interaction),
                  .vouched = vouch_for(tx, interaction, application)};
  TurnPlayer player(tx, interaction, turn.command);
  return turn.press ? player.press(*turn.press) : player.ask(turn.request);
}

}  // namespace labyrinth::discord
