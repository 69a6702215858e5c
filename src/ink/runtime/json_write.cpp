#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "ink/runtime/json.hpp"
#include "ink/runtime/numbers.hpp"
#include "ink/runtime/program.hpp"
#include "ink/runtime/spelling.hpp"

namespace labyrinth::ink {
namespace {

/// Written by hand because a JSON library would not keep `3.0` apart from `3`, as Ink must.
class TreeWriter {
 public:
  explicit TreeWriter(const Program& program)
      : program_(program), tree_(program.tree), positions_(tree_.size(), none) {
    for (Position position = 0; position < program.code.size(); ++position) {
      if (program.code[position].kind == Kind::block_end) continue;
      positions_[program.origins[position].node] = position;
    }
  }

  std::string write(bool with_source) && {
    out_ = R"({"inkVersion":21,"root":)";
    write_node(Tree::root, false);
    write_definitions();
    if (with_source) write_source();
    out_ += '}';
    return std::move(out_);
  }

 private:
  struct Run {
    uint32_t count;
    Location where;
  };

  /// A comma, unless this is the first thing in its brackets or follows its key.
  void separate() {
    if (out_.back() != '[' && out_.back() != '{' && out_.back() != ':') out_ += ',';
  }

  void raw(std::string_view text) {
    separate();
    out_ += text;
  }

  void string(std::string_view text, std::string_view prefix = "") {
    raw("\"");
    out_ += prefix;
    for (const char letter : text) {
      if (letter == '\n') {
        out_ += "\\n";
      } else if (static_cast<uint8_t>(letter) < ' ') {
        out_ += fmt::format("\\u{:04x}", static_cast<int>(letter));
      } else {
        if (letter == '"' || letter == '\\') out_ += '\\';
        out_ += letter;
      }
    }
    out_ += '"';
  }

  void key(std::string_view name) {
    string(name);
    out_ += ':';
  }

  void member(std::string_view name, int64_t number) {
    key(name);
    raw(std::to_string(number));
  }

  void strings(std::string_view name, const std::vector<std::string>& texts) {
    key(name);
    raw("[");
    for (const auto& text : texts) string(text);
    out_ += ']';
  }

  void real(float value) {
    // JSON has no infinity, but a number too large for a float reads back as one.
    if (std::isinf(value)) return raw(value > 0 ? "1E+39" : "-1E+39");
    const std::string text = print_real(std::isnan(value) ? 0 : value);
    raw(text.contains('.') || text.contains('E') ? text : text + ".0");
  }

  void write_node(NodeId id, bool named_by_key) {
    const Node& node = tree_[id];
    note_line(node.where);
    switch (node.kind) {
      case Kind::container:
        return write_container(node, named_by_key);
      case Kind::text:
        return string(tree_.text(node.text), tree_.text(node.text) == "\n" ? "" : "^");
      case Kind::boolean:
        return raw(node.number != 0 ? "true" : "false");
      case Kind::integer:
        return raw(std::to_string(node.number));
      case Kind::real:
        return real(std::bit_cast<float>(node.number));
      case Kind::list:
        return write_list(program_.literals[program_.code[positions_[id]].operand]);
      default:
        if (node.kind >= Kind::divert_value && node.kind <= Kind::old_tag) return write_object(id);
        return string(spelling(node.kind));
    }
  }

  void write_container(const Node& node, bool named_by_key) {
    raw("[");
    for (NodeId id = node.content.first; id != no_node; id = tree_[id].next) write_node(id, false);
    const bool has_name = node.text.size > 0 && !named_by_key;
    if (node.named.first == no_node && node.flags == 0 && !has_name) return raw("null]");
    raw("{");
    for (NodeId id = node.named.first; id != no_node; id = tree_[id].next) {
      key(tree_.text(tree_[id].text));
      write_node(id, true);
    }
    if (node.flags != 0) member("#f", node.flags);
    if (has_name) {
      key("#n");
      string(tree_.text(node.text));
    }
    out_ += "}]";
  }

  void write_object(NodeId id) {
    const Node& node = tree_[id];
    const Kind kind = node.kind;
    const bool diverts = kind == Kind::divert || kind == Kind::call || kind == Kind::tunnel;
    const bool assigns = kind == Kind::assign_global || kind == Kind::assign_temporary;
    const bool by_variable = diverts && (node.flags & divert_flag::variable) != 0;
    raw("{");
    key(spelling(kind));
    if (kind == Kind::divert_value) {
      string(program_.path(positions_[node.target]));
    } else if (kind == Kind::choice || kind == Kind::read_count || (diverts && !by_variable)) {
      string(shortest_path(positions_[id], positions_[node.target]));
    } else {
      string(tree_.text(node.text));
    }
    if (by_variable) raw(R"("var":true)");
    if (diverts && (node.flags & divert_flag::conditional) != 0) raw(R"("c":true)");
    if (assigns && (node.flags & assign_flag::reassign) != 0) raw(R"("re":true)");
    if (kind == Kind::choice) member("flg", node.flags);
    if (kind == Kind::variable_pointer) member("ci", -1);
    if (kind == Kind::external && node.number > 0) member("exArgs", node.number);
    out_ += '}';
  }

  std::string shortest_path(Position from, Position to) const {
    const auto& scopes = program_.scopes;
    const Instruction& target = program_.code[to];
    uint32_t shared = program_.code[from].scope;
    uint32_t other = target.kind == Kind::container ? target.operand : target.scope;
    std::string relative = ".^";
    while (shared != other) {
      if (scopes[other].depth > scopes[shared].depth) {
        other = scopes[other].parent;
      } else {
        shared = scopes[shared].parent;
        relative += ".^";
      }
    }
    if (scopes[shared].position != to) relative += '.' + program_.path(to, scopes[shared].depth);
    std::string absolute = program_.path(to);
    return relative.size() < absolute.size() ? relative : absolute;
  }

  void write_list(const Program::Literal& literal) {
    const ListTable& table = program_.lists;
    std::vector<std::string> origins;
    raw(R"({"list":{)");
    for (const uint32_t id : literal.ids) {
      if (literal.type == Type::list) {
        member(table.full_name(id), table.items[id].value);
      } else {
        origins.push_back(table.lists[id].name);
      }
    }
    out_ += '}';
    if (!origins.empty()) strings("origins", origins);
    out_ += '}';
  }

  void write_definitions() {
    raw(R"("listDefs":{)");
    for (const auto& list : tree_.lists) {
      key(list.name);
      raw("{");
      for (const auto& item : list.items) member(item.name, item.value);
      out_ += '}';
    }
    out_ += '}';
  }

  void note_line(Location where) {
    if (runs_.empty() || runs_.back().where.line != where.line ||
        runs_.back().where.file != where.file) {
      runs_.push_back({0, where});
    }
    ++runs_.back().count;
  }

  void write_source() {
    raw(R"("source":{)");
    strings("files", tree_.files);
    raw(R"("lines":[)");
    for (const Run& run : runs_) {
      raw(fmt::format("{},{},{}", run.count, run.where.file, run.where.line));
    }
    out_ += "]}";
  }

  const Program& program_;
  const Tree& tree_;
  std::vector<Position> positions_;
  std::vector<Run> runs_;
  std::string out_;
};

}  // namespace

std::string to_json(const Story& story) {
  return TreeWriter(story.program()).write(false);
}

std::string to_pinned(const Story& story) {
  return TreeWriter(story.program()).write(true);
}

}  // namespace labyrinth::ink
