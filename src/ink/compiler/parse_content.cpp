// Text, and the glue, tags and diverts within it.

#include "ink/compiler/parser.hpp"
#include "ink/compiler/slips.hpp"

namespace labyrinth::ink::syntax {
namespace {

/// Trims the text that `items` ends with, if any does from `first` on.
const Text* trim_last_text(std::vector<Item>& items, size_t first) {
  auto* text = items.size() > first ? std::get_if<Text>(&items.back().node) : nullptr;
  if (text != nullptr) text->text = text->text.substr(0, text->text.find_last_not_of(" \t") + 1);
  return text;
}

bool is_tag_start(const Item& item) {
  const auto* marker = item.as<Marker>();
  return marker != nullptr && marker->kind == Kind::begin_tag;
}

}  // namespace

void Parser::text_line(Items& out) {
  check_text_line(in_, *flow_, script_, reporter_);
  const size_t first = out.size();
  mixed_content(out);
  if (const Text* last = trim_last_text(out, first); last != nullptr && last->text.empty()) {
    out.pop_back();
  }
  end_tag(out);
  // A line of tags alone belongs to the next line of text.
  if (out.size() == first || !is_tag_start(out[first])) out.push_back({in_.where(), Text{"\n"}});
}

Content Parser::mixed_content() {
  Items items;
  mixed_content(items);
  return arena_.copy(items);
}

void Parser::mixed_content(Items& out) {
  Scanner ahead = in_;
  ahead.skip_spaces();
  if (ahead.peek() == '~') {
    in_.fail("\"~\" is for logic on a line of its own",
             "Within text, put logic in { }. To print a tilde, write \"\\~\".");
  }

  const size_t first = out.size();
  while (true) {
    text(out);
    if (in_.peek() == '{') {
      braces(out);
    } else if (in_.take("<>")) {
      out.push_back({in_.where(), Marker{Kind::glue}});
    } else if (in_.take('#')) {
      if (mode_.in_string) in_.fail("a string cannot hold a tag", "For a \"#\", write \"\\#\".");
      end_tag(out);
      out.push_back({in_.where(), Marker{Kind::begin_tag}});
      mode_.in_tag = true;
      in_.skip_spaces();
    } else {
      break;
    }
  }

  if (mode_.in_choice || !(in_.at("->") || in_.at("<-"))) return;
  if (in_.at("<-")) end_tag(out);
  end_text_with_space(out, first);
  diverts(out);
}

void Parser::text(Items& out) {
  const char* stops = mode_.in_string   ? "{}|\n\\#-<\""
                      : mode_.in_choice ? "{}|\n\\#-<[]"
                                        : "{}|\n\\#-<";
  const Scanner start = in_;
  Scanner run = in_;
  std::string unescaped;
  while (true) {
    in_.take_until(stops);
    if (in_.peek() == '\\') {
      unescaped += in_.since(run);
      in_.advance();
      run = in_;
    } else if (!in_.at_dash() && (in_.peek() != '<' || in_.at("<-") || in_.at("<>"))) {
      break;
    }
    in_.advance();
  }
  if (in_.position() == start.position()) return;
  const std::string_view last = in_.since(run);
  out.push_back(
      {start.where(), Text{unescaped.empty() ? last : arena_.text(unescaped.append(last))}});
}

void Parser::end_tag(Items& out) {
  if (std::exchange(mode_.in_tag, false)) out.push_back({in_.where(), Marker{Kind::end_tag}});
}

/// Text before a divert runs on into the text after it, with exactly one space between.
void Parser::end_text_with_space(Items& out, size_t first) {
  if (const Text* last = trim_last_text(out, first)) {
    out.back().node = Text{arena_.text(std::string(last->text) + ' ')};
  }
}

/// `<- thread`, `-> knot`, `-> tunnel -> tunnel ->`, `->->` and their combinations.
bool Parser::diverts(Items& out) {
  const Location where = in_.where();
  if (in_.take("<-")) {
    auto thread = divert_target();
    if (!thread) in_.expected("the name of a knot or stitch after \"<-\"");
    thread->style = Divert::Style::thread;
    out.push_back({where, *thread});
    return true;
  }
  if (!in_.at("->")) return false;

  end_tag(out);
  for (bool first = true; in_.take("->"); first = false) {
    const bool returns = in_.take("->");
    if (in_.at("->")) in_.fail("there are too many arrows here", "Write \"->\" or \"->->\".");
    auto divert = divert_target();
    if (returns) {
      out.push_back({where, TunnelReturn{divert ? arena_.make(*divert) : nullptr}});
      if (first && divert) in_.take("->");
      break;
    }
    if (!divert) {
      if (first && !mode_.in_choice) {
        in_.expected("somewhere to go after \"->\"", "Only a choice can end in a bare arrow.");
      }
      break;
    }
    if (in_.at("->")) divert->style = Divert::Style::tunnel;
    out.push_back({where, *divert});
  }
  return true;
}

std::optional<Divert> Parser::divert_target() {
  Scanner ahead = in_;
  ahead.skip_spaces();
  const std::string_view first = ahead.take_identifier();
  if (first.empty()) return std::nullopt;
  in_ = ahead;
  Divert divert{.path = path(first)};
  in_.skip_spaces();
  if (in_.peek() == '(') divert.arguments = arguments();
  in_.skip_spaces();
  return divert;
}

}  // namespace labyrinth::ink::syntax
