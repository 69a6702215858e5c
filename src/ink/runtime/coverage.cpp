#include "ink/runtime/coverage.hpp"

#include <map>

#include "base/text.hpp"
#include "ink/runtime/program.hpp"

namespace labyrinth::ink {
namespace {

/// Whether a writer would recognise this as theirs, and not as the compiler's scaffolding.
bool is_authored(const Program& program, Position position) {
  const Instruction& instruction = program.code[position];
  const Node& node = program.node(position);
  const auto text = program.tree.text(node.text);
  switch (instruction.kind) {
    case Kind::text:
      return !trim(text).empty();
    case Kind::assign_global:
      return (instruction.flags & assign_flag::reassign) != 0;
    case Kind::assign_temporary:
      return !text.starts_with('$');
    case Kind::divert: {
      if ((instruction.flags & divert_flag::variable) != 0) return !text.starts_with('$');
      const auto name = program.tree.text(program.tree[node.target].text);
      // The branches of a conditional are kept, by name, beside the diverts that reach them.
      const uint32_t entered = program.code[instruction.operand].scope;
      const bool is_branch = name == "b" && program.scopes[entered].parent == instruction.scope;
      return instruction.flags == 0 && !name.empty() && !name.contains('-') && !is_branch;
    }
    case Kind::output:
    case Kind::call:
    case Kind::tunnel:
    case Kind::external:
    case Kind::choice:
    case Kind::return_function:
    case Kind::return_tunnel:
    case Kind::end:
      return true;
    default:
      return instruction.kind >= Kind::add && instruction.kind < Kind::block_end;
  }
}

}  // namespace

Coverage::Coverage(std::shared_ptr<const Story> story)
    : story_(std::move(story)), reached_(story_->program().code.size()) {}

std::vector<LineRange> Coverage::unreached() const {
  const Program& program = story_->program();
  const auto declarations = program.knots.find(declarations_name);
  std::map<std::pair<uint32_t, uint32_t>, bool> lines;
  for (Position position = 0; position < program.code.size(); ++position) {
    if (declarations != program.knots.end() && position == declarations->second) {
      while (program.code[position].kind != Kind::block_end) ++position;
    }
    const Location where = program.node(position).where;
    if (where.line == 0 || where.file >= program.tree.files.size()) continue;
    if (is_authored(program, position)) lines[{where.file, where.line}] |= reached_[position] != 0;
  }

  std::vector<LineRange> ranges;
  uint32_t open_file = none;
  for (const auto& [place, reached] : lines) {
    const auto line = static_cast<int>(place.second);
    if (!reached && open_file != place.first) {
      ranges.push_back({program.tree.files[place.first], line, line});
    }
    if (!reached) ranges.back().last = line;
    open_file = reached ? none : place.first;
  }
  return ranges;
}

}  // namespace labyrinth::ink
