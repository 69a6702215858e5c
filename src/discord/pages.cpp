#include "discord/pages.hpp"

#include <algorithm>

#include "discord/markdown.hpp"

namespace labyrinth::discord {
namespace {

constexpr size_t page_text = 3000;
constexpr size_t page_in_all = 4500;  ///< Of 6,000, which the title and footer share.
constexpr size_t page_fields = 24;
constexpr size_t field_value = 1024;
constexpr size_t field_name = 100;  ///< Of 256, before escaping.
constexpr size_t phone_label = 38;
constexpr size_t whole_label = 80;

class Paginator {
 public:
  /// `lead` is markup, and starts each piece.
  void add_text(std::string_view text, std::string_view lead = {}, std::string_view gap = "\n\n") {
    for (const std::string& piece : escaped_pieces(text, page_text - length_of(lead))) {
      const size_t length = length_of(lead) + length_of(piece);
      if (used_ > 0 && used_ + gap.size() + length > page_text) turn_page();
      std::string& description = pages.back().description;
      if (!description.empty()) description += gap;
      description.append(lead).append(piece);
      used_ = length_of(description);
    }
  }

  void add_field(const ReplyField& field) {
    auto pieces = escaped_pieces(field.value, field_value);
    if (pieces.empty()) pieces.emplace_back("—");
    const std::string name = escape(label_of(field.name, field_name));
    for (std::string& piece : pieces) {
      const size_t length = length_of(name) + length_of(piece);
      if (used_ + length > page_in_all || pages.back().fields.size() == page_fields) turn_page();
      pages.back().fields.push_back({name, std::move(piece)});
      used_ += length;
    }
  }

  std::vector<EmbedPage> pages{1};

 private:
  void turn_page() {
    pages.emplace_back();
    used_ = 0;
  }

  size_t used_ = 0;
};

}  // namespace

bool is_spelt_out(const Reply& reply, const Action& action) {
  if (length_of(action.label) > whole_label) return true;
  return action.at && std::ranges::any_of(reply.actions, [](const Action& each) {
           return each.at && length_of(each.label) > phone_label;
         });
}

std::vector<EmbedPage> paginate(const Reply& reply) {
  Paginator paginator;
  if (reply.error) paginator.add_text(reply.error->message);
  for (const std::string& paragraph : reply.text) paginator.add_text(paragraph);
  bool is_first = true;
  for (size_t at = 0; at < reply.actions.size(); ++at) {
    if (!is_spelt_out(reply, reply.actions[at])) continue;
    paginator.add_text(reply.actions[at].label, fmt::format("**{}** · ", at + 1),
                       std::exchange(is_first, false) ? "\n\n" : "\n");
  }
  for (const ReplyField& field : reply.fields) paginator.add_field(field);
  return std::move(paginator.pages);
}

}  // namespace labyrinth::discord
