#include "base/merge_patch.hpp"

#include <algorithm>
#include <utility>

namespace labyrinth {
namespace {

size_t past_string(std::string_view json, size_t quote) {
  size_t at = quote + 1;
  for (; json[at] != '"'; ++at) {
    if (json[at] == '\\') [[unlikely]]
      ++at;
  }
  return at + 1;
}

/// With its quotes and its colon.
std::string_view key_of_member(std::string_view member) {
  return member.substr(0, past_string(member, 0) + 1);
}

/// `rest` starts with a member, and goes on to the end of its object.
std::string_view first_member(std::string_view rest) {
  size_t at = 0;
  for (int depth = 0; depth > 0 || (rest[at] != ',' && rest[at] != '}');) {
    const char each = rest[at];
    depth += static_cast<int>(each == '{' || each == '[') - (each == '}' || each == ']');
    at = each == '"' ? past_string(rest, at) : at + 1;
  }
  return rest.substr(0, at);
}

bool starts_with_member(std::string_view rest, std::string_view member) {
  return rest.size() > member.size() && rest.starts_with(member) &&
         (rest[member.size()] == ',' || rest[member.size()] == '}');
}

void find_members(WrittenObject& object) {
  constexpr size_t usual_count = 16;
  object.members.reserve(usual_count);
  for (auto rest = object.text.substr(1); rest.size() > 1;)
    rest.remove_prefix(object.members.emplace_back(first_member(rest)).size() + 1);
}

/// Gives whether anything differs but the order of members.
bool write_patch(WrittenObject& held, std::string_view after, std::string& patch) {
  if (held.members.empty() && held.text.starts_with('{')) find_members(held);
  auto [before, old] = std::exchange(held, {after});
  if (!before.starts_with('{') || !after.starts_with('{')) {
    patch += after;
    return true;
  }
  held.members.reserve(old.size() + 1);
  patch += '{';
  // Members mostly keep their order. Each is struck from `old` once it is matched.
  auto next = old.begin();
  for (auto rest = after.substr(1); rest.size() > 1;
       rest.remove_prefix(held.members.back().size() + 1)) {
    const auto key = key_of_member(rest);
    const auto is_same_key = [&](std::string_view member) { return member.starts_with(key); };
    auto match = std::find_if(next, old.end(), is_same_key);
    if (match == old.end()) match = std::ranges::find_if(old, is_same_key);
    std::string_view was;
    if (match != old.end()) {
      was = std::exchange(*match, {});
      next = match + 1;
    }
    if (!was.empty() && starts_with_member(rest, was)) {
      held.members.push_back(rest.substr(0, was.size()));
      continue;
    }
    const auto member = held.members.emplace_back(first_member(rest));
    WrittenObject inner{was.substr(std::min(was.size(), key.size()))};
    const size_t begun = patch.size();
    patch += key;
    if (write_patch(inner, member.substr(key.size()), patch)) {
      patch += ',';
    } else {
      patch.resize(begun);
    }
  }
  for (const auto gone : old) {
    if (!gone.empty()) (patch += key_of_member(gone)) += "null,";
  }
  const bool differs = patch.back() == ',';
  if (differs) patch.pop_back();
  patch += '}';
  return differs;
}

}  // namespace

std::string patch_to(WrittenObject& held, std::string_view after) {
  std::string patch;
  write_patch(held, after, patch);
  return patch;
}

}  // namespace labyrinth
