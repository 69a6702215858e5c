#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ink/compiler/nesting.hpp"
#include "ink/compiler/symbols.hpp"

namespace labyrinth::ink::syntax {

/// Turns a script into Ink's standard container tree, checking each use of a name on the way.
///
/// The layout is Inky's to the last index, since a shuffle is seeded by its container's path. In
/// that layout a container without a name exists only if something directly inside it has one.
class Generator {
 public:
  Generator(const Script& script, const Symbols& symbols, const CompileLimits& limits,
            Reporter& reporter);

  /// The tree is fit to link only if no error was reported.
  Tree story() &&;

 private:
  /// The end of a choice or gather, which flows on to the next gather if there is one.
  struct LooseEnd {
    NodeId container;
    int gather_depth;      ///< 0 for a choice.
    Location where;        ///< Of its last line.
    bool settled = false;  ///< It diverts somewhere.
    bool excused = false;  ///< Its last line is a TODO.
  };
  using LooseEnds = std::vector<LooseEnd>;

  /// One level of choices and gathers, while it is generated.
  struct Weave {
    NodeId root;
    NodeId section = root;     ///< The latest gather, which takes choices and plain content.
    NodeId chain_head = root;  ///< Gathers with no choice between them nest, from here.
    int chain_length = 0;
    int choices = 0;
    int unnamed_gathers = 0;
    bool has_points = false;
    bool section_has_choice = false;
    bool last_end_open = false;  ///< Content still belongs to `loose_ends.back()`.
    LooseEnds loose_ends;
  };

  // generator.cpp
  void flow(const Place& place);
  void check_function(const Place& place);
  void globals();
  void item(const Item& item);
  void items(Content content);
  void generate(const Text& text);
  void generate(const Marker& marker);
  void generate(const Print& print);
  void generate(const Assignment& assignment);
  void generate(const Effect& effect);
  void generate(const Return& statement);
  void assign(std::string_view name);
  NodeId counted(const Place& place, uint8_t counts);

  // generate_weave.cpp
  void flow_body(Content body);
  void block_body(Content body);
  LooseEnds optional_weave(Content content);
  void fill(Weave& weave, Content& content, int depth, int outer_depth);
  void add_content(Weave& weave, const Item& line);
  void add_nested(Weave& weave, Content& content, int depth, int outer_depth);
  void adopt(Weave& weave, const LooseEnds& inner_ends);
  void add_gather(Weave& weave, const Gather& gather);
  void add_choice(Weave& weave, const Option& option);
  NodeId offer(const Option& option, NodeId chosen);
  void run_start_text(NodeId start_text, std::string_view return_label, bool in_string);
  void warn_of_loose_end(Location where);

  // generate_blocks.cpp
  void generate(const Conditional& conditional);
  void branch(const Branch& branch, bool multiline, NodeId rejoin);
  void generate(const Sequence& sequence);
  void sequence_index(const Sequence& sequence);

  // generate_expressions.cpp
  void value(const Expr& expr);
  void operand(const Expr& expr);
  void push(const Number& number);
  void push(const String& string);
  void push(const ListItems& list);
  void push(const Name& name);
  void push(const Unary& unary);
  void push(const Chain& chain);
  void push(const Increment& increment);
  void push_constant(const Variable& constant);
  const Symbols::ListItem* unambiguous_item(Path path);
  const Place* counted_place(const Expr& expr) const;

  // generate_diverts.cpp
  /// Where a divert or call leads: a place, or else a variable, or else nowhere after an error.
  struct Destination {
    const Place* place = nullptr;
    std::string_view variable;
  };
  void generate(const Divert& divert);
  void generate(const TunnelReturn& statement);
  void push(const Target& target, uint8_t counts = container_flag::visits | container_flag::turns);
  void push(const Call& call);
  bool call_builtin(const Call& call);
  void call_external(const Call& call, size_t arity);
  Destination find_destination(Path path);
  Destination divert_destination(Path path);
  void pass(Arguments arguments, const Place* callee);
  void pass_reference(const Expr& argument, const Parameter& parameter);
  bool check_arity(std::string_view name, size_t wanted, size_t given);
  void leave(Kind kind, const Destination& destination);
  void refuse_in_function(std::string_view what);

  // Nodes go at the end of `into_`, and are marked with `where_`.
  NodeId detached(Node node) {
    node.where = where_;
    return tree_.add(node);
  }
  NodeId emit(const Node& node) {
    const NodeId id = detached(node);
    tree_.append(into_, id);
    return id;
  }
  NodeId emit(Kind kind) { return emit({.kind = kind}); }
  void emit(Kind kind, std::string_view text, uint8_t flags = 0) {
    emit({.kind = kind, .flags = flags, .text = tree_.store(text)});
  }
  void emit_integer(size_t value) {
    emit({.kind = Kind::integer, .number = static_cast<int32_t>(value)});
  }
  void jump(NodeId target, uint8_t flags = 0) {
    emit({.kind = Kind::divert, .flags = flags, .target = target});
  }
  NodeId container(std::string_view name = {}) {
    return detached({.kind = Kind::container, .text = tree_.store(name)});
  }
  NodeId container_of(const Place& place) const { return containers_[place.id]; }

  void error(std::string message, std::string hint = {}) {
    reporter_.error(where_, std::move(message), std::move(hint));
  }
  /// Whether a line that failed to parse may have declared this, so that it is not worth reporting.
  bool maybe_declared(Path path) const;

  const Script& script_;
  const Symbols& symbols_;
  Reporter& reporter_;
  Nesting nesting_;
  size_t constant_bytes_left_;
  Tree tree_;
  std::vector<NodeId> containers_;  ///< By Place::id.
  NodeId into_ = Tree::root;
  Location where_;
  const Place* flow_;
  size_t exits_ = 0;  ///< Diverts so far that do not come back.
  int chained_gathers_ = 0;
};

}  // namespace labyrinth::ink::syntax
