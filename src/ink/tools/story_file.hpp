#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>

#include "base/diagnostic.hpp"
#include "ink/compiler/compile.hpp"
#include "ink/runtime/story.hpp"

namespace labyrinth::ink {

/// A story read from disk: a script with its includes or, if the name ends in `.json`, compiled.
class StoryFile {
 public:
  explicit StoryFile(const std::filesystem::path& path,
                     const std::vector<HostFunction>& host_functions = {});

  /// Null if any diagnostic is an error.
  const std::shared_ptr<const Story>& story() const { return story_; }
  const Diagnostics& diagnostics() const { return diagnostics_; }

  /// A file that the story names, as the user would name it.
  std::string locate(const std::string& file) const;

  /// A runtime error with its file located and its source line quoted.
  Diagnostic explain(Diagnostic error) const;

 private:
  void compile_script(std::string source, const std::vector<HostFunction>& host_functions);

  std::filesystem::path path_;
  std::shared_ptr<const Story> story_;
  Diagnostics diagnostics_;
  std::map<std::string, std::string> sources_;
};

}  // namespace labyrinth::ink
