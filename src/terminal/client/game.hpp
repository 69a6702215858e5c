#pragma once

#include <functional>

#include "terminal/client/link.hpp"
#include "terminal/client/world_view.hpp"

namespace labyrinth::terminal {

/// One reply or event, as it stands in the story.
struct Entry {
  enum class Kind { passage, refusal, speech, notice };

  Kind kind = Kind::passage;
  std::string cause;  ///< What the player did, unless it goes without saying.
  std::string title;
  std::vector<std::string> text;
  std::vector<ReplyField> fields;

  uint64_t serial = 0;  ///< From 1.
  uint64_t turn = 0;    ///< Of the latest reply when it was written.
};

Entry entry_of(const Reply& reply);

/// What the client knows of the game, and all that a player can do to it. It holds no rules.
class Game {
 public:
  static constexpr size_t most_entries = 500;
  /// Well within the 16 that a server remembers, so that all can be sent again safely.
  static constexpr size_t most_unanswered = 8;

  explicit Game(std::unique_ptr<Link> link);

  /// Takes in what has come, and says whether anything had.
  bool pump();
  /// Pumps until the view is here and all is answered. It gives up, and says so, at a final outage,
  /// after `limit`, or with no limit when the client is asked to stop.
  bool settle(std::optional<Duration> limit = {});
  int descriptor() const { return link_->descriptor(); }

  /// The label, if any, heads the reply in the story.
  void act(const Action& action);
  /// A step or the like, whose refusal is only a passing hint.
  void move(const std::string& line);
  /// The reply is kept out of the story.
  void ask(const std::string& line, std::function<void(const Reply&)> then);
  void write(Entry entry);
  /// Saves the latest reply's picture, has the desktop show it, and says where it is.
  void keep_picture();

  const Welcome& me() const { return me_; }
  const WorldView& view() const { return view_; }
  const std::vector<Entry>& story() const { return story_; }
  /// How many of the player's commands have been answered.
  uint64_t turn() const { return turn_; }
  /// The latest reply to `act` or `move`.
  const Reply& reply() const { return reply_; }

  const std::vector<Action>& actions() const;
  /// Whether the first action answers a prompt, such as a scene or a new level.
  bool is_prompted() const;

  const std::optional<Outage>& outage() const { return outage_; }
  bool is_waiting() const { return !awaited_.empty(); }

  /// Lasts until the next command.
  std::string hint;

 private:
  void send(const Action& action, std::function<void(const Reply&)> then);
  void read(const Reply& reply, const std::string& cause);

  void take(Welcome welcome);
  void take(const ViewChanged& changed);
  void take(const Notice& notice);
  void take(const Answer& answer);
  void take(Outage outage);

  std::unique_ptr<Link> link_;
  std::string id_prefix_;
  uint64_t sent_ = 0;
  std::map<std::string, std::function<void(const Reply&)>> awaited_;
  std::optional<Outage> outage_;
  bool owes_look_ = true;

  Welcome me_;
  WorldView view_;
  bool has_view_ = false;
  std::vector<Entry> story_;
  uint64_t turn_ = 0;
  Reply reply_;
  std::vector<Action> offered_;
};

}  // namespace labyrinth::terminal
