// Choices and gathers.

#include <fmt/core.h>

#include <ranges>

#include "ink/compiler/generator.hpp"

namespace labyrinth::ink::syntax {
namespace {

/// Inky nests each gather inside the one before it unless a choice comes between. Past this many
/// they are laid side by side, which plays the same and keeps the tree shallow.
constexpr int max_chained_gathers = 100;

/// 0 unless it is a choice or a gather.
int depth_of(const Item& item) {
  if (const auto* choice = item.as<ChoiceLine>()) return choice->depth;
  if (const auto* gather = item.as<Gather>()) return gather->depth;
  return 0;
}

/// The last item that a writer would take for a line of the story.
const Item* last_line(Content content) {
  for (const Item& item : content | std::views::reverse) {
    const auto* text = item.as<Text>();
    if (item.as<Declaration>() == nullptr && (text == nullptr || text->text != "\n")) return &item;
  }
  return nullptr;
}

}  // namespace

void Generator::flow_body(Content body) {
  const size_t exits_before = exits_;
  const LooseEnds loose_ends = optional_weave(body);
  const Item* last = last_line(body);
  if (flow_->is_function || (last != nullptr && last->as<Todo>() != nullptr)) return;
  if (loose_ends.empty() && exits_ == exits_before) {
    warn_of_loose_end(last != nullptr ? last->where : flow_->where);
  }
  for (const LooseEnd& end : loose_ends) {
    if (!end.settled && !end.excused) warn_of_loose_end(end.where);
  }
}

void Generator::warn_of_loose_end(Location where) {
  const auto& stitches = symbols_.flows_in(*flow_);
  reporter_.warning(
      where, "loose end: the story has nowhere to go after this line",
      stitches.empty()
          ? "Add a choice or a divert, such as \"-> DONE\"."
          : fmt::format("Add a choice or a divert. To go on to the first stitch, write \"-> {}\".",
                        stitches.front()->name));
}

/// The body of a branch or an alternative, whose choices cannot reach a gather outside it.
void Generator::block_body(Content body) {
  const Scoped restore(where_, where_);
  const auto level = nesting_.enter(where_);
  const auto first_point = std::ranges::find_if(body, depth_of);
  Weave weave{into_};
  const Item* last = last_line(body);
  fill(weave, body, first_point == body.end() ? 1 : depth_of(*first_point), 0);
  if (last != nullptr && last->as<Todo>() != nullptr) return;
  for (const LooseEnd& end : weave.loose_ends) {
    if (end.settled || end.excused) continue;
    reporter_.error(end.where, "a choice inside braces must end in a divert",
                    "To offer a choice on a condition, write: * {condition} text");
  }
}

/// A whole weave, in a container of its own only if it needs one.
Generator::LooseEnds Generator::optional_weave(Content content) {
  Weave weave{container()};
  fill(weave, content, 1, 0);
  if (weave.has_points) {
    tree_.append(into_, weave.root);
  } else {
    tree_.splice(into_, weave.root);
  }
  return std::move(weave.loose_ends);
}

/// Takes items off `content`, up to the first choice or gather of `outer_depth` or less.
void Generator::fill(Weave& weave, Content& content, int depth, int outer_depth) {
  const Scoped restore_container(into_, weave.root);
  const Scoped restore_chain(chained_gathers_, chained_gathers_);
  while (!content.empty()) {
    const Item& next = content.front();
    const int next_depth = depth_of(next);
    if (next_depth != 0 && next_depth <= outer_depth) break;
    where_ = next.where;
    if (next_depth > depth) {
      add_nested(weave, content, next_depth, depth);
      continue;
    }
    content = content.subspan(1);
    if (const auto* gather = next.as<Gather>()) {
      add_gather(weave, *gather);
    } else if (const auto* choice = next.as<ChoiceLine>()) {
      add_choice(weave, *choice->option);
    } else if (const auto* included = next.as<Included>()) {
      adopt(weave, optional_weave(included->content));
    } else {
      add_content(weave, next);
    }
  }
}

void Generator::add_content(Weave& weave, const Item& line) {
  const size_t exits_before = exits_;
  item(line);
  if (!weave.last_end_open || line.as<Declaration>() != nullptr) return;
  LooseEnd& end = weave.loose_ends.back();
  end.where = line.where;
  end.settled |= exits_ != exits_before;
  end.excused = line.as<Todo>() != nullptr;
}

void Generator::add_nested(Weave& weave, Content& content, int depth, int outer_depth) {
  const auto level = nesting_.enter(where_);
  Weave inner{emit(Kind::container)};
  fill(inner, content, depth, outer_depth);
  adopt(weave, inner.loose_ends);
}

/// The ends of an inner weave take the place of the choice or gather that led into it.
void Generator::adopt(Weave& weave, const LooseEnds& inner_ends) {
  if (std::exchange(weave.last_end_open, false)) weave.loose_ends.pop_back();
  weave.loose_ends.insert(weave.loose_ends.end(), inner_ends.begin(), inner_ends.end());
  into_ = weave.section;
}

void Generator::add_gather(Weave& weave, const Gather& gather) {
  const Location where = where_;
  const NodeId entry = gather.label != nullptr
                           ? container_of(*gather.label)
                           : container("g-" + std::to_string(weave.unnamed_gathers++));
  if (weave.section_has_choice || chained_gathers_ >= max_chained_gathers) {
    chained_gathers_ -= std::exchange(weave.chain_length, 0);
    if (weave.section_has_choice) {
      tree_.append_named(weave.root, entry);
      weave.chain_head = entry;
    } else {
      tree_.append(weave.chain_head, entry);
    }
  } else {
    tree_.append(weave.section, entry);
    ++weave.chain_length;
    ++chained_gathers_;
  }

  for (const LooseEnd& end : weave.loose_ends) {
    if (end.gather_depth == gather.depth) continue;  // It runs straight on into this one.
    into_ = end.container;
    where_ = end.where;
    jump(entry);
  }
  weave.loose_ends.assign(1, {entry, gather.depth, where});
  weave.has_points = weave.last_end_open = true;
  weave.section_has_choice = false;
  into_ = weave.section = entry;
}

void Generator::add_choice(Weave& weave, const Option& option) {
  refuse_in_function("choices");
  if (weave.last_end_open && weave.loose_ends.back().gather_depth != 0) weave.loose_ends.pop_back();
  const size_t exits_before = exits_;

  // A labelled choice is still known by its number.
  const NodeId chosen = option.label != nullptr ? container_of(*option.label) : container();
  tree_[chosen].text = tree_.store("c-" + std::to_string(weave.choices++));
  if (option.once_only) tree_[chosen].flags |= container_flag::visits | container_flag::start_only;
  tree_.append_named(weave.section, chosen);

  into_ = weave.section;
  const NodeId start_text = offer(option, chosen);
  into_ = chosen;
  if (start_text != no_node) run_start_text(start_text, "$r2", false);
  items(option.rest);

  weave.loose_ends.push_back({chosen, 0, where_, exits_ != exits_before});
  weave.has_points = weave.last_end_open = weave.section_has_choice = true;
}

/// Makes the choice's text and condition, and offers it. Returns the container of the text before
/// the brackets, which runs again once it is chosen.
NodeId Generator::offer(const Option& option, NodeId chosen) {
  uint8_t flags = (option.once_only ? choice_flag::once_only : 0) |
                  (option.fallback ? choice_flag::invisible : 0);
  const bool evaluates = !option.start.empty() || !option.offered.empty() || option.condition;
  NodeId start_text = no_node;
  if (!option.start.empty()) into_ = emit(Kind::container);
  if (evaluates) emit(Kind::begin_eval);

  if (!option.start.empty()) {
    flags |= choice_flag::start_text;
    start_text = container("s");
    tree_.append_named(into_, start_text);
    run_start_text(start_text, "$r1", true);
    const Scoped in_start_text(into_, start_text);
    items(option.start);
    emit(Kind::divert, "$r", divert_flag::variable);
  }
  if (!option.offered.empty()) {
    flags |= choice_flag::choice_only_text;
    emit(Kind::begin_string);
    items(option.offered);
    emit(Kind::end_string);
  }
  if (option.condition != nullptr) {
    flags |= choice_flag::condition;
    operand(*option.condition);
  }
  if (evaluates) emit(Kind::end_eval);
  emit({.kind = Kind::choice, .flags = flags, .target = chosen});
  return start_text;
}

/// The start text ends by going wherever the temporary `$r` says.
void Generator::run_start_text(NodeId start_text, std::string_view return_label, bool in_string) {
  const NodeId back = container(return_label);
  if (!in_string) emit(Kind::begin_eval);
  emit({.kind = Kind::divert_value, .target = back});
  if (!in_string) emit(Kind::end_eval);
  emit(Kind::assign_temporary, "$r");
  if (in_string) emit(Kind::begin_string);
  jump(start_text);
  tree_.append(into_, back);
  if (in_string) emit(Kind::end_string);
}

}  // namespace labyrinth::ink::syntax
