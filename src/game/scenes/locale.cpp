#include "game/scenes/locale.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace labyrinth {
namespace {

struct LanguageRules {
  std::string language = "en";
};
LABYRINTH_FIELDS(LanguageRules, language)

struct ReadingLocale {
  static constexpr std::string_view kind = "locale";

  AgentId id;
  std::string tag;
};
LABYRINTH_FIELDS(ReadingLocale, id, tag)

struct SetLocale {
  static constexpr std::string_view verb = "locale";
  std::optional<std::string> tag;
};
LABYRINTH_FIELDS(SetLocale, tag)

/// ISO 639-1.
constexpr std::string_view two_letter_languages =
    "aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da "
    "de dv dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy "
    "hz ia id ie ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg "
    "li ln lo lt lu lv mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn no nr nv ny oc oj om or "
    "os pa pi pl ps pt qu rm rn ro ru rw sa sc sd se sg si sk sl sm sn so sq sr ss st su sv sw ta "
    "te tg th ti tk tl tn to tr ts tt tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu";

std::string_view language_in(std::string_view tag) {
  return tag.substr(0, tag.find('-'));
}

/// Any three letters pass, as there are thousands of such languages.
bool is_known_tag(std::string_view tag) {
  const auto language = language_in(tag);
  if (tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string_view::npos)
    return false;
  return language.size() == 3 || (language.size() == 2 && two_letter_languages.contains(language));
}

std::string world_tag(Transaction& tx) {
  return plain_language_tag(tx.rules<LanguageRules>().language);
}

std::string reading_tag(Transaction& tx, const AgentId& agent) {
  const auto* locale = tx.find<ReadingLocale>(agent);
  return locale ? locale->tag : world_tag(tx);
}

/// 3 for the very tag, 2 for its bare language, 1 for another region's.
int closeness(std::string_view offered, std::string_view wanted) {
  if (language_in(offered) != language_in(wanted)) return 0;
  return offered == wanted ? 3 : offered == language_in(wanted) ? 2 : 1;
}

Reply set_locale(Transaction& tx, const Agent& agent, const SetLocale& args) {
  if (args.tag) {
    const std::string tag = plain_language_tag(*args.tag);
    if (!is_known_tag(tag))
      return refuse("bad_arguments", "\"{}\" is not a language tag. Try one like en, fr or pt-BR.",
                    *args.tag);
    tx.put(ReadingLocale{agent.id, tag});
  }
  return Reply{}.say("You read scenes in \"{}\" wherever they have been written in it.",
                     reading_tag(tx, agent.id));
}

}  // namespace

std::string plain_language_tag(std::string_view tag) {
  std::string plain = fold(trim(tag));
  std::ranges::replace(plain, '_', '-');
  return plain;
}

const SceneCard* scene_for(Transaction& tx, const AgentId& agent, const CardId& id) {
  const auto& variants = tx.cards().variants<SceneCard>(id);
  if (variants.size() < 2) return variants.empty() ? nullptr : variants.front();
  const std::string world = world_tag(tx);
  const std::string wanted = reading_tag(tx, agent);
  return *std::ranges::max_element(variants, {}, [&](const SceneCard* scene) {
    const bool known = is_known_tag(scene->locale);
    const std::string& offered = known ? scene->locale : world;
    return std::tuple(closeness(offered, wanted), closeness(offered, world), known);
  });
}

void add_locales(Rulebook& rulebook) {
  rulebook.vocabulary.add_rules<LanguageRules>();
  rulebook.add_record<ReadingLocale>();
  rulebook.add_verb({.help = "Show or set the language in which you read scenes."}, set_locale);
}

}  // namespace labyrinth
