#include "terminal/client/completion.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth::terminal {
namespace {

/// Their `line` is only the argument.
std::vector<Completion> candidates_for(std::string_view kind, const std::vector<VerbSummary>& verbs,
                                       const WorldView& view) {
  std::vector<Completion> found;
  const auto add = [&](std::string_view label, std::string_view detail = {}) {
    if (std::ranges::find(found, label, &Completion::label) == found.end())
      found.push_back({.label = std::string(label), .detail = std::string(detail)});
  };
  if (kind == "verb") {
    for (const auto& verb : verbs) add(verb.name, verb.help);
  }
  if (kind == "carried" || kind == "prop") {
    for (const auto& prop : view.inventory.props) add(prop.name);
  }
  if (kind == "ground" || kind == "prop") {
    for (const auto& [id, prop] : view.props) add(prop.name);
  }
  if (kind == "agent") {
    for (const auto& [id, agent] : view.agents) add(agent.name);
  }
  if (kind == "creature") {
    for (const auto& [id, creature] : view.creatures) add(creature.name);
  }
  if (kind == "direction") {
    for (const auto direction : all_directions) add(name_of_choice(direction));
  }
  if (kind == "door") {
    for (const auto& [number, door] : view.doors) add(number, door.label);
  }
  if (kind == "choice" && view.scene) {
    constexpr std::string_view verb = "choose ";
    for (const auto& each : view.scene->actions) {
      if (each.line.starts_with(verb)) add(each.line.substr(verb.size()), each.label);
    }
  }
  return found;
}

/// Those with a word that begins as `typed` does.
std::vector<Completion> matching(std::vector<Completion> all, std::string_view typed) {
  if (typed.starts_with('"')) typed.remove_prefix(1);
  const std::string start = ' ' + fold(typed);
  std::erase_if(all, [&](const auto& each) { return !(' ' + fold(each.label)).contains(start); });
  return all;
}

/// Where the word or quoted phrase at `from` ends, if it does.
size_t end_of_argument(std::string_view line, size_t from) {
  return line.find(' ', line[from] == '"' ? line.find('"', from + 1) : from);
}

}  // namespace

const VerbSummary* verb_of(std::string_view line, const std::vector<VerbSummary>& verbs) {
  const size_t gap = line.find(' ');
  if (gap == std::string_view::npos) return nullptr;
  const auto verb = std::ranges::find(verbs, fold(line.substr(0, gap)), &VerbSummary::name);
  return verb == verbs.end() ? nullptr : &*verb;
}

std::vector<Completion> complete(std::string_view line, const std::vector<VerbSummary>& verbs,
                                 const WorldView& view) {
  const VerbSummary* verb = verb_of(line, verbs);
  if (!verb) {
    auto found = matching(candidates_for("verb", verbs, view), line);
    for (auto& each : found) {
      const bool takes_more = !verb_of(each.label + ' ', verbs)->args.empty();
      each.line = takes_more ? each.label + ' ' : each.label;
    }
    return found;
  }
  if (verb->args.empty()) return {};

  // Only the last argument may hold spaces without quotes.
  size_t start = line.find(' ') + 1;
  size_t index = 0;
  for (; index + 1 < verb->args.size() && start < line.size(); ++index) {
    const size_t end = end_of_argument(line, start);
    if (end == std::string_view::npos) break;
    start = end + 1;
  }
  auto found = matching(candidates_for(verb->args[index].completes.value_or(""), verbs, view),
                        line.substr(start));
  for (auto& each : found) {
    const bool is_last = index + 1 == verb->args.size();
    const auto quote = !is_last && each.label.contains(' ') ? "\"" : "";
    each.line = fmt::format("{0}{1}{2}{1}{3}", line.substr(0, start), quote, each.label,
                            is_last ? "" : " ");
  }
  return found;
}

}  // namespace labyrinth::terminal
