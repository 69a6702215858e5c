#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/convert.hpp"
#include "base/result.hpp"

namespace labyrinth {

LABYRINTH_FIELDS(Error, code, message)

struct Action {
  std::string label;
  std::string line;
  std::optional<std::string> at;  ///< The prompt that it answers.
};
LABYRINTH_FIELDS(Action, label, line, at)

/// The line that gives `verb` these arguments.
std::string line_for(std::string_view verb, const Type& type, const void* args);

template <class Args>
Action action(std::string label, const Args& args) {
  return {std::move(label), line_for(Args::verb, type_of<Args>, &args)};
}

struct ReplyField {
  std::string name;
  std::string value;
};
LABYRINTH_FIELDS(ReplyField, name, value)

/// What a command answers, in a form that any client can show. `to_json` gives the public form.
struct Reply {
  bool ok = true;
  std::optional<Error> error;
  std::optional<std::string> title;
  std::vector<std::string> text;
  std::vector<ReplyField> fields;
  std::optional<std::string> image;    ///< The URL of a card's own.
  std::optional<std::string> picture;  ///< One that the game draws, such as `map`.
  std::vector<Action> actions;
  Value data = Value::Object{};

  template <class... Args>
  Reply&& say(fmt::format_string<Args...> paragraph, Args&&... args) {
    text.push_back(fmt::format(paragraph, std::forward<Args>(args)...));
    return std::move(*this);
  }

  /// Adds a button, unless another sends the same.
  Reply&& offer(Action offered);

  template <class Args>
  Reply&& offer(std::string label, const Args& args) {
    return offer(action(std::move(label), args));
  }

  /// Adds the fields of a struct to `data`.
  template <class Data>
  Reply&& with(const Data& fields_of_data) {
    return merge_data(to_value(fields_of_data));
  }

  /// Goes on with `later`: its text and actions follow, and its title, image and data win.
  Reply&& then(Reply later);

 private:
  Reply&& merge_data(Value object);
};
LABYRINTH_FIELDS(Reply, ok, error, title, text, fields, image, picture, actions, data)

/// A refusal undoes whatever its command had done.
Reply refuse(Error error);

template <class... Args>
Reply refuse(std::string_view code, fmt::format_string<Args...> message, Args&&... args) {
  return refuse(fail(code, message, std::forward<Args>(args)...).error());
}

}  // namespace labyrinth
