#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>

#include "ink/compiler/compile.hpp"

/// The `ink` commands. Each takes an Ink script or standard JSON, and returns the exit status:
/// 0 if all is well, 1 if the input is at fault.
namespace labyrinth::ink {

/// Plays a story, reading one choice number a line, until it ends or the input does.
int play_file(const std::filesystem::path& path, int32_t seed, std::istream& in, std::ostream& out,
              std::ostream& err);

/// Compiles a story and plays it at random `walks` times, for errors and lines never reached.
int check_file(const std::filesystem::path& path, int walks, int32_t seed, std::ostream& out,
               std::ostream& err, const std::vector<HostFunction>& host_functions = {});

/// Writes standard JSON to `out_path`; if that is empty, to `path` with `.json` added.
int compile_file(const std::filesystem::path& path, const std::filesystem::path& out_path,
                 std::ostream& err);

}  // namespace labyrinth::ink
