#pragma once

#include "base/diagnostic.hpp"
#include "cards/card.hpp"
#include "cards/script.hpp"

namespace labyrinth {

struct CardSource;

/// How a card that is being loaded reports its faults and compiles its scripts. A `field` is a
/// name or a path such as `layout.rows` or `exits.0.to`; it finds the line, and is shown before
/// the message. An empty one stands for the whole card.
class CardContext {
 public:
  CardContext(const CardSource& source, Diagnostics& diagnostics)
      : source_(source), diagnostics_(diagnostics) {}

  void error(std::string_view field, std::string_view message);
  void warn(std::string_view field, std::string_view message);
  void report(Severity severity, std::string_view field, std::string_view message);

  /// An error unless `value` is from `lowest` to `highest`.
  void within(std::string_view field, double value, double lowest, double highest);

  /// Rewrites a colour as `#rrggbb`, or reports that it is none. An empty one is left alone.
  void color(std::string& color, std::string_view field);

  /// Compiles the script's own text, if it has any.
  void compile(Script& script, std::string_view field);

  /// Replaces the script with a file beside the card's. It and its INCLUDEs stay inside the deck.
  void compile_file(Script& script, std::string_view field, std::string_view relative_path);

  /// Reports an id that no card of the kind has. An empty id is fine.
  template <class Kind>
  void require(const Catalogue& catalogue, std::string_view field, std::string_view id,
               Severity severity = Severity::error) {
    require(catalogue, Kind::kind, field, id, severity);
  }
  void require(const Catalogue& catalogue, std::string_view kind, std::string_view field,
               std::string_view id, Severity severity);

 private:
  const CardSource& source_;
  Diagnostics& diagnostics_;
};

}  // namespace labyrinth
