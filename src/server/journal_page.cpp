#include "server/journal_page.hpp"

#include "base/json.hpp"
#include "base/text.hpp"

namespace labyrinth {
namespace {

constexpr std::string_view journal_style = R"(
:root { color-scheme: light dark; --paper: #f7f0e1; --ink: #2c2418; --faint: #675a44; }
@media (prefers-color-scheme: dark) { :root { --paper: #1b1814; --ink: #eadfc8; --faint: #b3a487; } }
body { max-width: 44rem; margin: 0 auto; padding: 2rem 1.25rem; background: var(--paper);
  color: var(--ink); font: 1.1rem/1.55 Vollkorn, Georgia, serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; gap: 1.5rem; align-items: center; }
header img { width: 9rem; }
h1 { margin: 0; line-height: 1.15; }
h2 { margin-top: 2.5rem; border-bottom: 3px solid var(--own); }
h3 { margin: 1.4rem 0 0; font-size: 1.1rem; }
p { margin: 0.25rem 0; white-space: pre-line; }
img { max-width: 100%; border-radius: 0.5rem; }
a { color: inherit; margin-right: 0.75rem; white-space: nowrap; }
small, footer { color: var(--faint); font-weight: normal; }
footer { margin-top: 3rem; }
)";

std::string escape_html(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    if (std::string_view("&<>\"'").contains(letter)) {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      escaped += letter;
    }
  }
  return escaped;
}

std::string image_html(const JournalPictures& pictures, const std::string& name,
                       std::string_view alt) {
  const auto png = pictures.find(name);
  if (png == pictures.end()) return {};
  const std::string quoted = to_json(Bytes{png->second});
  return fmt::format(R"(<img alt="{}" src="data:image/png;base64,{}">)", escape_html(alt),
                     quoted.substr(1, quoted.size() - 2));
}

std::string page_html(const JournalPage& page, const JournalPictures& pictures) {
  return fmt::format("<article><h3>{}{}</h3>{}<p>{}</p></article>\n", escape_html(page.title),
                     page.cycle ? fmt::format(" <small>cycle {}</small>", *page.cycle) : "",
                     image_html(pictures, page.picture.value_or(""), "A model of " + page.title),
                     escape_html(page.text));
}

}  // namespace

std::string portrait_of(const WholeJournal& journal) {
  return "portrait/" + journal.owner.text;
}

std::string journal_html(const WholeJournal& journal, const JournalPictures& pictures) {
  std::string contents;
  std::string body;
  for (const auto section : journal_sections) {
    std::string articles;
    for (const auto& page : journal.pages) {
      if (page.section == section) articles += page_html(page, pictures);
    }
    if (articles.empty()) continue;
    const std::string_view id = name_of_choice(section);
    contents += fmt::format(R"(<a href="#{}">{}</a> )", id, capitalize(id));
    body +=
        fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", id, capitalize(id), articles);
  }
  return fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{name}&#39;s journal</title>
<style>{style}body {{ --own: {color}; }}</style></head>
<body><header>{portrait}<div><h1>{name}&#39;s journal</h1>
<p><small>Life {lives}, in cycle {cycle} of the world</small></p><nav>{contents}</nav></div></header>
<main>{body}</main>
<footer>Kept in Labyrinth. Its pictures use icons from game-icons.net (CC BY 3.0).</footer></body></html>
)",
      fmt::arg("name", escape_html(journal.name)), fmt::arg("style", journal_style),
      fmt::arg("color", escape_html(journal.color)),
      fmt::arg("portrait", image_html(pictures, portrait_of(journal), "A portrait")),
      fmt::arg("lives", journal.lives), fmt::arg("cycle", journal.cycle),
      fmt::arg("contents", contents),
      fmt::arg("body", body.empty() ? "<p>It is blank, but nicely bound.</p>" : body));
}

}  // namespace labyrinth
