#include "bots/residents_mind.hpp"

#include <algorithm>
#include <charconv>

#include "base/lists.hpp"
#include "game/accounts/bots.hpp"

namespace labyrinth {
namespace {

constexpr std::array resident_names{"Burdock", "Osric",   "Pim",      "Marigold", "Fennel",
                                    "Dot",     "Barnaby", "Ivy",      "Quill",    "Hob",
                                    "Sorrel",  "Nib",     "Clemency", "Tuck",     "Moth",
                                    "Juniper", "Wat",     "Posy",     "Crispin",  "Teasel"};

/// What a bot leaves to people: harming, judging, publishing, and changing the land.
constexpr std::array<std::string_view, 28> shunned_verbs{
    "accept", "abstain", "party",    "enlist", "gather",  "sketch", "murder",
    "duel",   "up",      "down",     "report", "mute",    "forget", "link",
    "pen",    "share",   "feedback", "claim",  "dig",     "place",  "line",
    "box",    "stamp",   "revert",   "dream",  "picture", "help",   "pay"};

constexpr std::array<std::string_view, 4> table_verbs{"offer", "deal", "trade", "look"};

/// Any verb that is not named here, or judged by its price, weighs 1.
const std::map<std::string_view, double> verb_appetites{
    {"choose", 20},  {"fight", 30},    {"explore", 4},   {"browse", 5},     {"take", 2},
    {"craft", 8},    {"gossip", 12},   {"redeem", 8},    {"study", 10},     {"learn", 8},
    {"compose", 3},  {"map", 0.2},     {"quests", 0.3},  {"shuffler", 0.3}, {"talk", 0.6},
    {"door", 0.5},   {"home", 0.2},    {"look", 0.2},    {"leave", 0.2},    {"drop", 0.1},
    {"climb", 0.1},  {"remove", 0.05}, {"unstock", 0.1}, {"retract", 0.2},  {"trek", 0.1},
    {"nodeal", 0.5}, {"iou", 0.3},     {"shuffle", 0.2}, {"unplug", 0.05},  {"unlearn", 0.05},
    {"scribe", 3},   {"cast", 0.3},    {"company", 0.1}, {"unfollow", 0.1}};

std::string_view verb_of(const Action& offered) {
  return std::string_view(offered.line).substr(0, offered.line.find(' '));
}

/// The number that ends a line such as `buy bun for 4`.
int64_t price_in(const Action& offered) {
  const auto word = std::string_view(offered.line).substr(offered.line.rfind(' ') + 1);
  int64_t price = 0;
  std::from_chars(word.begin(), word.end(), price);
  return price;
}

int64_t number_at(const Value& value, int64_t otherwise) {
  return value.as<int64_t>() ? *value.as<int64_t>() : otherwise;
}

/// Roughly, in coins.
int64_t size_of_offer(const Value& offer) {
  const auto* props = offer["props"].as<Value::Array>();
  return number_at(offer["coins"], 0) + (props ? 5 * std::ssize(*props) : 0);
}

}  // namespace

Resident::Resident(int number, uint64_t seed)
    : number_(number),
      dice_(Dice::seeded(fmt::format("resident/{}/{}", seed, number))),
      leaning_(static_cast<Leaning>(number % 4)) {}

std::string Resident::name() const {
  const auto round = static_cast<size_t>(number_) / resident_names.size();
  return fmt::format("{}{} {}",
                     resident_names[static_cast<size_t>(number_) % resident_names.size()],
                     round == 0 ? "" : fmt::format(" {}", round + 1), bot_mark);
}

Result<AgentId> Resident::move_in(Transaction& tx) const {
  if (const auto* account = account_named(tx, name()); account && is_bot(*account))
    return account->id;
  const auto opened =
      open_account(tx, name(), {.identity = fmt::format("{}{}", bot_identity_prefix, number_)});
  if (!opened) return std::unexpected(opened.error());
  return (*opened)->id;
}

void Resident::wake() {
  errands_ = {"me", "look"};
  refused_.clear();
}

double Resident::appetite_for_money(std::string_view verb, const Action& offered) const {
  const bool is_careless = leaning_ == Leaning::spendthrift;
  const bool has_argument = offered.line.contains(' ');
  if (verb == "borrow") return is_careless ? 6 : debt_ == 0 && coins_ < 10 ? 0.5 : 0;
  if (verb == "repay") return is_careless ? 0.3 : coins_ >= debt_ ? 10 : 1;
  if (verb == "sell")
    return offered.label.contains("(in use)")           ? 0.3
           : has_argument && leaning_ == Leaning::maker ? 1
                                                        : 4;
  if (verb == "stock") return leaning_ == Leaning::merchant ? 3 : 0.7;
  if (verb == "copy") return leaning_ == Leaning::wanderer ? 0.1 : 1;
  if (verb == "deal")
    return size_of_offer(heard_["trade"]["theirs"]) >= size_of_offer(heard_["trade"]["yours"]) ? 20
                                                                                               : 0;
  // The fuller the purse, the looser. No price is so high that a stall could empty it at a stroke.
  constexpr int64_t dearest = 150;
  const int64_t price = price_in(offered);
  if (price > dearest) return 0;
  if (price > coins_) return is_careless ? 0.3 : 0.02;
  return std::min(4.0, static_cast<double>(coins_) / (is_careless ? 15 : 40));
}

double Resident::appetite(const Action& offered) const {
  constexpr std::array<std::string_view, 7> money_verbs{"borrow", "repay", "sell", "stock",
                                                        "copy",   "deal",  "buy"};
  const auto verb = verb_of(offered);
  if (contains(shunned_verbs, verb) || contains(refused_, offered.line)) return 0;
  const auto known = verb_appetites.find(verb);
  double weight = contains(money_verbs, verb)     ? appetite_for_money(verb, offered)
                  : known == verb_appetites.end() ? 1
                                                  : known->second;
  if (verb == "trade" && !offered.label.starts_with("Trade with")) weight = 30;
  // A table is worth a little patience, as the other side takes time to answer.
  if (heard_.find("trade") && !contains(table_verbs, verb)) weight /= 30;
  // What has only just been offered follows from the last press, so menus are followed through.
  if (!contains(offered_before_, offered.line)) weight *= 3;
  if (&offered == &offered_.front()) weight *= 2;
  return offered.at ? weight
                    : weight / static_cast<double>(1 + std::ranges::count(pressed_, offered.line));
}

void Resident::go_to_market() {
  if (market_.empty()) return;
  errands_ = {"travel " + market_, "bank", "sell", "stalls"};
  if (leaning_ == Leaning::merchant) errands_.emplace_back("stock");
}

void Resident::plan_errand() {
  const double roll = dice_.percent();
  if (roll < (leaning_ == Leaning::wanderer ? 0.7 : 1.5)) {
    go_to_market();
  } else if (roll > (leaning_ == Leaning::maker ? 96 : 98.5)) {
    errands_ = {dice_.pick(std::array{"props", "props", "craft", "spells"})};
  }
}

std::string Resident::quarrel() {
  constexpr std::array verbs{"up", "down", "murder", "duel"};
  constexpr std::array weights{52.0, 30.0, 12.0, 6.0};
  return fmt::format("{} {}", verbs.at(dice_.weighted(weights).value()), dice_.pick(company_));
}

Command Resident::decide() {
  constexpr double chance_of_a_quarrel = 2;
  constexpr size_t presses_remembered = 12;
  const bool is_asked = !offered_.empty() && offered_.front().at;
  if (quarrels && !company_.empty() && dice_.chance(chance_of_a_quarrel)) {
    pressed_.push_back(quarrel());
    return {.line = pressed_.back()};
  }
  if (errands_.empty() && !is_asked) plan_errand();
  std::vector<double> weights;
  weights.reserve(offered_.size());
  for (const auto& offered : offered_) weights.push_back(appetite(offered));
  const auto chosen = dice_.weighted(weights);

  // An errand waits a little, so that what its last step offered gets a chance.
  Command command{.line = "look"};
  if (!errands_.empty() && (!chosen || (!is_asked && dice_.chance(50)))) {
    command.line = std::move(errands_.front());
    errands_.pop_front();
  } else if (chosen) {
    command = {.line = offered_[*chosen].line, .at = offered_[*chosen].at.value_or("")};
  } else {
    refused_.clear();
  }
  pressed_.push_back(command.line);
  keep_last(pressed_, presses_remembered);
  return command;
}

void Resident::hear(const Reply& reply) {
  constexpr size_t refusals_remembered = 6;
  if (!reply.ok && !pressed_.empty()) {
    refused_.push_back(pressed_.back());
    keep_last(refused_, refusals_remembered);
  } else if (!refused_.empty() && dice_.chance(10)) {
    refused_.erase(refused_.begin());
  }
  const bool is_laden =
      !reply.ok && (reply.error->code == "too_heavy" || reply.error->code == "too_many");
  if (is_laden && errands_.empty()) go_to_market();
  offered_before_.clear();
  for (auto& offered : offered_) offered_before_.push_back(std::move(offered.line));
  offered_ = reply.actions;
  heard_ = reply.data;
  if (const auto* agents = heard_["agents"].as<Value::Array>()) {
    company_.clear();
    for (const auto& each : *agents) {
      if (each["name"].text() != name()) company_.emplace_back(each["id"].text());
    }
  }
  coins_ = number_at(heard_["coins"], coins_);
  debt_ = number_at(heard_["debt"], debt_);
  if (!heard_["venue"].text().empty()) venue_ = heard_["venue"].text();
  if (std::ranges::find(offered_, "stalls", &Action::line) != offered_.end()) market_ = venue_;
}

}  // namespace labyrinth
