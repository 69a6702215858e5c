#include "engine/reply.hpp"

#include <algorithm>

#include "base/json.hpp"

namespace labyrinth {

std::string line_for(std::string_view verb, const Type& type, const void* args) {
  std::string line(verb);
  for (const auto& field : type.fields) {
    const Value value = to_value(*field.type, field.in(args));
    if (value.is_null()) break;
    const std::string word = value.as<std::string>() ? std::string(value.text()) : to_json(value);
    const bool needs_quotes = &field != &type.fields.back() && word.contains(' ');
    line += needs_quotes ? " \"" + word + '"' : ' ' + word;
  }
  return line;
}

Reply&& Reply::offer(Action offered) {
  if (std::ranges::find(actions, offered.line, &Action::line) == actions.end()) {
    actions.push_back(std::move(offered));
  }
  return std::move(*this);
}

Reply&& Reply::merge_data(Value object) {
  for (auto& [key, value] : *object.as<Value::Object>()) data.set(key, std::move(value));
  return std::move(*this);
}

Reply&& Reply::then(Reply later) {
  if (later.title) title = std::move(later.title);
  if (later.image) image = std::move(later.image);
  if (later.picture) picture = std::move(later.picture);
  std::ranges::move(later.text, std::back_inserter(text));
  std::ranges::move(later.fields, std::back_inserter(fields));
  for (auto& offered : later.actions) offer(std::move(offered));
  return merge_data(std::move(later.data));
}

Reply refuse(Error error) {
  return {.ok = false, .error = std::move(error)};
}

}  // namespace labyrinth
