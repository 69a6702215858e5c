#include "base/text.hpp"
#include "ink/runtime/machine.hpp"
#include "ink/runtime/program.hpp"

namespace labyrinth::ink {
namespace {

uint32_t utf16_sum(std::string_view text) {
  uint32_t sum = 0;
  for (const char32_t point : code_points(text)) {
    const uint32_t above = point - 0x10000;
    sum += point < 0x10000 ? point : 0xD800 + (above >> 10) + 0xDC00 + (above & 0x3FF);
  }
  return sum;
}

/// Lays a tree out in canonical order, then resolves its names and targets.
class Linker {
 public:
  explicit Linker(Program& program)
      : program_(program), tree_(program.tree), positions_(tree_.size(), none) {}

  /// The position being worked on, for errors.
  Position position() const { return at_; }

  void lay_out() {
    program_.code.reserve(tree_.size() + tree_.size() / 4);
    program_.origins.reserve(program_.code.capacity());
    blocks_.push_back({Tree::root, none});
    // NOLINTNEXTLINE(modernize-loop-convert): placing a block adds others.
    for (size_t next = 0; next < blocks_.size(); ++next) {
      const auto [node, parent] = blocks_[next];
      const auto scope = static_cast<uint32_t>(program_.scopes.size());
      place(node, parent, 0);
      program_.code.push_back({.kind = Kind::block_end, .scope = scope});
      program_.origins.push_back({node, 0});
    }
  }

  void resolve() {
    for (at_ = 0; at_ < program_.code.size(); ++at_)
      resolve(program_.code[at_], program_.node(at_));
  }

 private:
  struct Block {
    NodeId node;
    uint32_t parent;
  };

  void place(NodeId id, uint32_t scope, uint32_t index) {
    if (positions_[id] != none) fault("An object is in the story twice.");
    const Node& node = tree_[id];
    at_ = positions_[id] = static_cast<Position>(program_.code.size());
    program_.code.push_back({.kind = node.kind, .flags = node.flags, .scope = scope});
    program_.origins.push_back({id, index});
    add_to_fingerprint(node);
    if (node.kind == Kind::assign_global && (node.flags & assign_flag::reassign) == 0) {
      program_.globals.intern(tree_.text(node.text));
    }
    if (node.kind != Kind::container) return;

    const uint32_t own = program_.code.back().operand = open_scope(node, scope);
    for (NodeId child = node.named.first; child != no_node; child = tree_[child].next) {
      blocks_.push_back({child, own});
    }
    uint32_t count = 0;
    for (NodeId child = node.content.first; child != no_node; child = tree_[child].next) {
      place(child, own, count++);
    }
  }

  /// Saved states hold this hash of the kinds and the text, so it can never change.
  void add_to_fingerprint(const Node& node) {
    uint32_t hash = program_.fingerprint * 16777619 + static_cast<uint8_t>(node.kind) + 1;
    if (node.kind == Kind::text) {
      for (const char byte : tree_.text(node.text)) hash = hash * 33 + static_cast<uint8_t>(byte);
    }
    program_.fingerprint = hash;
  }

  uint32_t open_scope(const Node& node, uint32_t parent) {
    const auto counter = [&](uint8_t flag, std::vector<Position>& counters) {
      if ((node.flags & flag) == 0) return none;
      counters.push_back(at_);
      return static_cast<uint32_t>(counters.size() - 1);
    };
    const Scope scope{.position = at_,
                      .parent = parent,
                      .depth = parent == none ? 0 : program_.scopes[parent].depth + 1,
                      .visit_counter = counter(container_flag::visits, program_.visit_counters),
                      .turn_counter = counter(container_flag::turns, program_.turn_counters),
                      .path_sum = none,
                      .start_only = (node.flags & container_flag::start_only) != 0,
                      .skips_entry = node.text.size > 0 && node.content.first != no_node};
    if (scope.depth > max_tree_depth) {
      fault("The story is nested more than {} levels deep.", max_tree_depth);
    }
    if (scope.depth == 1 && node.text.size > 0) program_.knots[tree_.text(node.text)] = at_;
    program_.scopes.push_back(scope);
    return static_cast<uint32_t>(program_.scopes.size() - 1);
  }

  /// Worked out on demand, as few containers shuffle.
  uint32_t path_sum(uint32_t id) {
    Scope& scope = program_.scopes[id];
    if (scope.path_sum != none) return scope.path_sum;
    if (scope.depth == 0) return scope.path_sum = 0;
    const uint32_t own = utf16_sum(program_.path(scope.position, scope.depth - 1));
    return scope.path_sum = scope.depth == 1 ? own : path_sum(scope.parent) + '.' + own;
  }

  void resolve(Instruction& instruction, const Node& node) {
    switch (instruction.kind) {
      case Kind::text:
      case Kind::old_tag:
        instruction.operand = node.text.offset;
        instruction.size = node.text.size;
        break;
      case Kind::boolean:
      case Kind::integer:
      case Kind::real:
        instruction.operand = static_cast<uint32_t>(node.number);
        break;
      case Kind::list:
        instruction.operand = add_literal(tree_.literals.at(static_cast<size_t>(node.number)));
        break;
      case Kind::divert_value:
      case Kind::read_count:
      case Kind::choice:
        instruction.operand = target_of(node);
        break;
      case Kind::variable_pointer:
      case Kind::read_variable:
      case Kind::assign_global:
      case Kind::assign_temporary:
        resolve_name(instruction, tree_.text(node.text));
        break;
      case Kind::divert:
      case Kind::call:
      case Kind::tunnel:
        resolve_divert(instruction, node);
        break;
      case Kind::external:
        resolve_external(instruction, node);
        break;
      case Kind::shuffle_index:
        path_sum(instruction.scope);
        break;
      case Kind::thread:
        if (program_.code[at_ + 1].kind != Kind::divert) fault("A thread has nowhere to go.");
        break;
      default:
        break;
    }
  }

  Position target_of(const Node& node) const {
    if (node.target >= positions_.size() || positions_[node.target] == none) {
      fault("A divert leads outside the story.");
    }
    return positions_[node.target];
  }

  void resolve_divert(Instruction& instruction, const Node& node) {
    if ((node.flags & divert_flag::variable) != 0) {
      resolve_name(instruction, tree_.text(node.text));
      return;
    }
    instruction.operand = program_.landing(target_of(node));
    program_.for_each_entered(instruction.scope, instruction.operand,
                              [&](const Scope&) { instruction.counts = true; });
  }

  void resolve_name(Instruction& instruction, std::string_view name) {
    const bool declares_temporary = instruction.kind == Kind::assign_temporary &&
                                    (instruction.flags & assign_flag::reassign) == 0;
    std::optional<uint32_t> id;
    if (!declares_temporary) {
      instruction.storage = Storage::global;
      id = program_.globals.find(name);
    }
    if (!id && instruction.kind == Kind::read_variable) {
      instruction.storage = Storage::list_item;
      id = program_.lists.find_item(name);
    }
    if (!id) {
      instruction.storage = Storage::temporary;
      id = program_.temporaries.intern(name);
      if (*id == program_.temporary_mentions.size()) program_.temporary_mentions.push_back(at_);
    }
    instruction.operand = *id;
  }

  void resolve_external(Instruction& instruction, const Node& node) {
    if (node.number < 0) fault("An external function has fewer than no arguments.");
    const auto name = tree_.text(node.text);
    instruction.operand = external_names_.intern(name);
    instruction.size = static_cast<uint32_t>(node.number);
    if (instruction.operand < program_.externals.size()) return;
    const auto fallback = program_.find_knot(name.contains('.') ? "" : name);
    const bool has_file = node.where.file < tree_.files.size();
    program_.fallbacks.push_back(fallback.value_or(none));
    program_.externals.push_back({.name = std::string(name),
                                  .arity = node.number,
                                  .has_fallback = fallback.has_value(),
                                  .file = has_file ? tree_.files[node.where.file] : "",
                                  .line = static_cast<int>(node.where.line)});
  }

  uint32_t add_literal(const ListLiteral& source) {
    const bool empty = source.items.empty();
    Program::Literal literal{empty ? Type::empty_list : Type::list, {}};
    NameTable seen;
    for (const auto& name : empty ? source.origins : source.items) {
      const auto id = empty ? program_.lists.find_list(name) : program_.lists.find_item(name);
      if (!id || (!empty && !name.contains('.'))) {
        fault("No LIST defines \"{}\".", shorten(name, 80));
      }
      if (seen.intern(name) == literal.ids.size()) literal.ids.push_back(*id);
    }
    program_.literals.push_back(std::move(literal));
    return static_cast<uint32_t>(program_.literals.size() - 1);
  }

  Program& program_;
  const Tree& tree_;
  std::vector<Position> positions_;
  std::vector<Block> blocks_;
  NameTable external_names_;
  Position at_ = 0;
};

std::optional<Diagnostic> declare_globals(Program& program) {
  program.first_globals.resize(program.globals.names.size());
  const auto declarations = program.knots.find(declarations_name);
  if (declarations == program.knots.end()) return std::nullopt;
  Machine machine(program, 0, {});
  machine.start_at(declarations->second, {});
  if (auto turn = machine.run({}); turn.error) return turn.error;
  program.first_globals = machine.state().globals;
  for (Datum& global : program.first_globals) {
    machine.state().heap.evacuate(global, program.first_heap);
  }
  return std::nullopt;
}

}  // namespace

std::expected<std::shared_ptr<const Story>, Diagnostic> link(Tree tree) {
  auto program = std::make_unique<Program>(std::move(tree));
  Linker linker(*program);
  try {
    linker.lay_out();
    linker.resolve();
  } catch (Fault& problem) {
    return std::unexpected(program->diagnose(linker.position(), std::move(problem.message)));
  }
  if (auto problem = declare_globals(*program)) return std::unexpected(std::move(*problem));
  return std::make_shared<const Story>(std::move(program));
}

}  // namespace labyrinth::ink
