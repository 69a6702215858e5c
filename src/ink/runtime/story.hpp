#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace labyrinth::ink {

struct Program;

/// A function that the story expects from its host.
struct External {
  std::string name;
  int arity = 0;
  bool has_fallback = false;
  std::string file;  ///< With `line`, where it is first called.
  int line = 0;
};

/// A compiled story. It never changes, so any number of players and threads may share one.
class Story {
 public:
  explicit Story(std::unique_ptr<const Program> program);
  ~Story();

  /// Those that the story calls somewhere.
  const std::vector<External>& externals() const;

  /// Whether there is such a `knot`, `knot.stitch` or function.
  bool has_knot(std::string_view path) const;

  const Program& program() const { return *program_; }

 private:
  std::unique_ptr<const Program> program_;
};

}  // namespace labyrinth::ink
