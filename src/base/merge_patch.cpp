#include "base/merge_patch.hpp"

#include <algorithm>
#include <utility>

#include "base/hash.hpp"

namespace labyrinth {
namespace {

size_t past_string(std::string_view json, size_t quote) {
  for (size_t at = json.find('"', quote + 1);; at = json.find('"', at + 1)) {
    const size_t backslashes = at - 1 - json.find_last_not_of('\\', at - 1);
    if (backslashes % 2 == 0) return at + 1;
  }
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
  for (auto rest = object.text.substr(1); rest.size() > 1;) {
    const auto member = first_member(rest);
    object.members.push_back({member, quick_hash(key_of_member(member))});
    rest.remove_prefix(member.size() + 1);
  }
}

bool write_patch(WrittenObject& held, std::string_view after, std::string& patch);

/// Patches the member that `was`, if any, to the one that `rest` starts with, and gives that.
std::string_view write_member(std::string_view was, std::string_view key, std::string_view rest,
                              std::string& patch) {
  if (!was.empty() && starts_with_member(rest, was)) return rest.substr(0, was.size());
  if (was.empty() || was[key.size()] != '{' || rest[key.size()] != '{') {
    const auto member = first_member(rest);
    (patch += member) += ',';
    return member;
  }
  WrittenObject inner{was.substr(key.size())};
  const size_t begun = patch.size();
  patch += key;
  if (write_patch(inner, rest.substr(key.size()), patch)) {
    patch += ',';
  } else {
    patch.resize(begun);
  }
  return rest.substr(0, key.size() + inner.text.size());
}

/// `after` starts with an object, which `held` then is. Gives whether anything differs but the
/// order of members.
bool write_patch(WrittenObject& held, std::string_view after, std::string& patch) {
  if (held.members.empty()) find_members(held);
  auto old = std::exchange(held.members, {});
  held.members.reserve(old.size() + 1);
  patch += '{';
  // Members mostly keep their order. Each is struck from `old` once it is matched.
  auto next = old.begin();
  auto rest = after.substr(1);
  for (; rest.front() != '}'; rest.remove_prefix(rest.front() == ',' ? 1 : 0)) {
    if (next != old.end() && !next->text.empty() && starts_with_member(rest, next->text)) {
      held.members.push_back({rest.substr(0, next->text.size()), next->key_hash});
      rest.remove_prefix(std::exchange(next++->text, {}).size());
      continue;
    }
    const auto key = key_of_member(rest);
    const size_t key_hash = quick_hash(key);
    const auto match = std::ranges::find_if(old, [&](const WrittenObject::Member& member) {
      return member.key_hash == key_hash && member.text.starts_with(key);
    });
    std::string_view was;
    if (match != old.end()) {
      was = std::exchange(match->text, {});
      next = match + 1;
    }
    const auto member = write_member(was, key, rest, patch);
    held.members.push_back({member, key_hash});
    rest.remove_prefix(member.size());
  }
  held.text = after.substr(0, after.size() - rest.size() + 1);
  for (const auto& gone : old) {
    if (!gone.text.empty()) (patch += key_of_member(gone.text)) += "null,";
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
