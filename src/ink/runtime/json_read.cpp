#include <boost/json/monotonic_resource.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/value.hpp>
#include <charconv>
#include <map>

#include "base/text.hpp"
#include "ink/runtime/json.hpp"
#include "ink/runtime/meter.hpp"
#include "ink/runtime/spelling.hpp"

namespace labyrinth::ink {
namespace {

namespace json = boost::json;

constexpr int oldest_ink_version = 18;
constexpr int newest_ink_version = 21;

/// Each item is indexed by its full name, so a long list name would multiply.
constexpr size_t longest_list_name = 1024;

template <class T>
const T& expect(const T* value, std::string_view what, std::string_view type) {
  if (!value) fault("{} should be {}.", what, type);
  return *value;
}

const json::array& array_of(const json::value* value, std::string_view what) {
  return expect(value ? value->if_array() : nullptr, what, "an array");
}

const json::object& object_of(const json::value* value, std::string_view what) {
  return expect(value ? value->if_object() : nullptr, what, "an object");
}

std::string_view string_of(const json::value* value, std::string_view what) {
  return expect(value ? value->if_string() : nullptr, what, "a string");
}

int32_t integer_of(const json::value* value, std::string_view what) {
  const int64_t* number = value ? value->if_int64() : nullptr;
  const bool fits = number && *number >= INT32_MIN && *number <= INT32_MAX;
  return static_cast<int32_t>(expect(fits ? number : nullptr, what, "a 32-bit whole number"));
}

class TreeReader {
 public:
  Tree read(const json::object& story) && {
    const int version = integer_of(story.if_contains("inkVersion"), "\"inkVersion\"");
    if (version < oldest_ink_version || version > newest_ink_version) {
      fault("Its inkVersion is {}, and only {} to {} can be played.", version, oldest_ink_version,
            newest_ink_version);
    }
    if (const auto* lists = story.if_contains("listDefs")) read_lists(*lists);
    family_.emplace_back();
    read_container(Tree::root, array_of(story.if_contains("root"), "\"root\""));
    for (const auto& [id, path] : paths_) tree_[id].target = resolve(id, path);
    if (const auto* source = story.if_contains("source")) read_source(*source);
    return std::move(tree_);
  }

 private:
  struct Family {
    NodeId parent = no_node;
    std::vector<NodeId> content;
  };

  void read_lists(const json::value& lists) {
    for (const auto& list : object_of(&lists, "\"listDefs\"")) {
      if (list.key().size() > longest_list_name) {
        fault("A list's name is longer than {} bytes.", longest_list_name);
      }
      auto& definition = tree_.lists.emplace_back(ListDefinition{list.key(), {}});
      for (const auto& item : object_of(&list.value(), "A list definition")) {
        definition.items.push_back({item.key(), integer_of(&item.value(), "A list item's value")});
      }
    }
  }

  /// Runs of objects that share a line, in the order that they are written: count, file, line.
  void read_source(const json::value& value) {
    const auto& source = object_of(&value, "\"source\"");
    for (const auto& file : array_of(source.if_contains("files"), "\"files\"")) {
      tree_.files.emplace_back(string_of(&file, "A file's name"));
    }
    const auto& runs = array_of(source.if_contains("lines"), "\"lines\"");
    const auto field = [&](size_t index) {
      const int32_t number = integer_of(runs.if_contains(index), "Each of \"lines\"");
      if (number < 0) fault("\"lines\" holds a negative number.");
      return static_cast<uint32_t>(number);
    };
    NodeId id = 0;
    for (size_t index = 0; index < runs.size(); index += 3) {
      const Location where{field(index + 1), field(index + 2)};
      if (field(index) > tree_.size() - id) fault("\"lines\" is longer than the story.");
      for (uint32_t left = field(index); left > 0; --left) tree_[id++].where = where;
    }
  }

  NodeId add(NodeId parent, const Node& node) {
    family_.push_back({parent, {}});
    return tree_.add(node);
  }

  void read_container(NodeId id, const json::array& array) {
    if (array.empty() || !(array.back().is_null() || array.back().is_object())) {
      fault("A container should end with null or an object.");
    }
    for (size_t index = 0; index + 1 < array.size(); ++index) {
      const NodeId child = read_node(id, array[index]);
      tree_.append(id, child);
      family_[id].content.push_back(child);
      if (tree_[child].kind == Kind::container && tree_[child].text.size > 0) enrol(id, child);
    }
    if (array.back().is_null()) return;
    for (const auto& member : array.back().get_object()) {
      if (member.key() == "#f") {
        tree_[id].flags = static_cast<uint8_t>(integer_of(&member.value(), "\"#f\""));
      } else if (member.key() == "#n") {
        tree_[id].text = tree_.store(string_of(&member.value(), "\"#n\""));
      } else {
        const NodeId child = add(id, {.kind = Kind::container});
        read_container(child, array_of(&member.value(), "Named content"));
        tree_[child].text = tree_.store(member.key());
        tree_.append_named(id, child);
        enrol(id, child);
      }
    }
  }

  void enrol(NodeId parent, NodeId child) {
    const auto name = tree_.text(tree_[child].text);
    if (name.empty() || name.contains('.') || name == "^" || name.starts_with('#') ||
        index_in(name)) {
      fault("\"{}\" cannot be a container's name.", shorten(name, 80));
    }
    names_[{parent, std::string(name)}] = child;
  }

  NodeId read_node(NodeId parent, const json::value& value) {
    if (const auto* array = value.if_array()) {
      const NodeId id = add(parent, {.kind = Kind::container});
      read_container(id, *array);
      return id;
    }
    if (const auto* object = value.if_object()) return add(parent, read_object(*object));
    if (const auto* text = value.if_string()) return add(parent, read_string(*text));
    if (const auto* flag = value.if_bool()) {
      return add(parent, {.kind = Kind::boolean, .number = *flag ? 1 : 0});
    }
    if (const auto* real = value.if_double()) {
      const auto bits = std::bit_cast<int32_t>(static_cast<float>(*real));
      return add(parent, {.kind = Kind::real, .number = bits});
    }
    return add(parent, {.kind = Kind::integer, .number = integer_of(&value, "A number")});
  }

  Node read_string(std::string_view text) {
    if (text.starts_with('^')) return {.kind = Kind::text, .text = tree_.store(text.substr(1))};
    if (text == "\n") return {.kind = Kind::text, .text = tree_.store(text)};
    const auto kind = command_spelled(text);
    if (!kind) fault("\"{}\" is not an Ink command.", shorten(text, 80));
    return {.kind = *kind};
  }

  Node read_object(const json::object& object) {
    for (const auto& member : object) {
      if (const auto kind = object_keyed(member.key())) {
        return *kind == Kind::list ? read_list(object) : read_keyed(*kind, member.value(), object);
      }
    }
    fault("It holds an object of no known kind.");
  }

  Node read_keyed(Kind kind, const json::value& value, const json::object& object) {
    const auto text = string_of(&value, "A name or path");
    const auto number = [&](std::string_view key) {
      return object.contains(key) ? integer_of(object.if_contains(key), key) : 0;
    };
    const bool diverts = kind == Kind::divert || kind == Kind::call || kind == Kind::tunnel;
    const bool assigns = kind == Kind::assign_global || kind == Kind::assign_temporary;
    Node node{.kind = kind};
    if (diverts && object.contains("c")) node.flags |= divert_flag::conditional;
    if (diverts && object.contains("var")) node.flags |= divert_flag::variable;
    if (assigns && object.contains("re")) node.flags = assign_flag::reassign;
    if (kind == Kind::choice) node.flags = static_cast<uint8_t>(number("flg"));
    if (kind == Kind::external) node.number = number("exArgs");

    if (kind == Kind::choice || kind == Kind::divert_value || kind == Kind::read_count ||
        (diverts && !object.contains("var"))) {
      paths_.emplace_back(static_cast<NodeId>(tree_.size()), text);
    } else {
      node.text = tree_.store(text);
    }
    return node;
  }

  Node read_list(const json::object& object) {
    ListLiteral literal;
    for (const auto& item : object_of(object.if_contains("list"), "\"list\"")) {
      literal.items.emplace_back(item.key());
    }
    if (const auto* origins = object.if_contains("origins")) {
      for (const auto& origin : array_of(origins, "\"origins\"")) {
        literal.origins.emplace_back(string_of(&origin, "A list's origin"));
      }
    }
    return {.kind = Kind::list, .number = tree_.add_list(std::move(literal))};
  }

  static std::optional<size_t> index_in(std::string_view part) {
    size_t index = 0;
    const auto [end, error] = std::from_chars(part.begin(), part.end(), index);
    return error == std::errc() && end == part.end() ? std::optional(index) : std::nullopt;
  }

  NodeId step(NodeId from, std::string_view part) const {
    if (part == "^") return family_[from].parent;
    if (const auto index = index_in(part)) {
      return *index < family_[from].content.size() ? family_[from].content[*index] : no_node;
    }
    const auto found = names_.find({from, std::string(part)});
    return found == names_.end() ? no_node : found->second;
  }

  NodeId resolve(NodeId from, std::string_view path) const {
    const bool is_relative = path.starts_with('.');
    NodeId at = is_relative ? from : Tree::root;
    for (const auto part : split(path.substr(is_relative ? 1 : 0), '.')) {
      if (at != no_node) at = step(at, part);
    }
    if (at == no_node || at == Tree::root) {
      fault("The path \"{}\" leads nowhere.", shorten(path, 100));
    }
    return at;
  }

  Tree tree_;
  std::vector<Family> family_;  ///< Of each node.
  std::map<std::pair<NodeId, std::string>, NodeId> names_;
  std::vector<std::pair<NodeId, std::string_view>> paths_;
};

Tree parse_tree(std::string_view text) {
  if (text.size() > max_json_bytes) fault("It is larger than {} bytes.", max_json_bytes);
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  json::monotonic_resource arena;
  json::parse_options options;
  options.max_depth = max_json_depth;
  json::error_code error;
  const json::value story = json::parse(text, error, &arena, options);
  if (error == json::error::too_deep) fault("It is nested more than {} deep.", max_json_depth);
  if (error) fault("It is not valid JSON ({}).", error.message());
  return TreeReader().read(object_of(&story, "The whole"));
}

}  // namespace

Result<std::shared_ptr<const Story>> load_json(std::string_view json) {
  std::string problem;
  try {
    auto story = link(parse_tree(json));
    if (story) return std::move(*story);
    problem = to_string(story.error());
  } catch (const Fault& refusal) {
    problem = refusal.message;
  }
  return fail("bad_story", "This is not a compiled Ink story that can be played. {}", problem);
}

}  // namespace labyrinth::ink
