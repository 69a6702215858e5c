#include "ink/runtime/runner.hpp"

#include "base/text.hpp"
#include "ink/runtime/machine.hpp"

namespace labyrinth::ink {
namespace {

size_t bytes_of(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return text->size();
  size_t bytes = 0;
  if (const auto* list = std::get_if<List>(&value)) {
    for (const auto& name : list->items.empty() ? list->origins : list->items) bytes += name.size();
  }
  return bytes;
}

}  // namespace

Runner::Runner(std::shared_ptr<const Story> story, int32_t seed, const Limits& limits)
    : story_(std::move(story)),
      machine_(std::make_unique<Machine>(story_->program(), seed, limits)) {}

Runner::Runner(Runner&&) noexcept = default;
Runner& Runner::operator=(Runner&&) noexcept = default;
Runner::~Runner() = default;

Turn Runner::run(const Host& host) {
  return machine_->run(host);
}

const std::vector<Choice>& Runner::choices() const {
  return machine_->state().choices;
}

Result<> Runner::choose(size_t index) {
  if (choices().empty()) return fail("no_such_choice", "There is nothing to choose now.");
  if (index >= choices().size()) {
    return fail("no_such_choice", "Choose a number from 1 to {}.", choices().size());
  }
  machine_->choose(index);
  return {};
}

bool Runner::ended() const {
  return machine_->state().next == none && choices().empty();
}

Result<> Runner::go_to(std::string_view path, std::span<const Value> arguments) {
  const auto knot = story_->program().find_knot(path);
  if (!knot) return fail("no_such_knot", "The story has no knot \"{}\".", shorten(path, 80));
  std::vector<Datum> data;
  try {
    for (const Value& argument : arguments) data.push_back(machine_->values().imported(argument));
  } catch (const Fault& problem) {
    return fail("bad_value", "{}", problem.message);
  }
  machine_->start_at(*knot, data);
  return {};
}

std::optional<Value> Runner::get(std::string_view name) const {
  const auto slot = story_->program().globals.find(name);
  if (!slot) return std::nullopt;
  const Datum datum = machine_->state().globals[*slot];
  if (datum.type == Type::divert) return std::nullopt;
  const Meter::Pause pause(machine_->meter());
  return machine_->values().exported(datum);
}

Result<> Runner::set(std::string_view name, const Value& value) {
  const auto slot = story_->program().globals.find(name);
  if (!slot) return fail("no_such_variable", "The story has no VAR \"{}\".", shorten(name, 80));
  try {
    const Meter::Pause pause(machine_->meter());
    machine_->set_global(*slot, machine_->values().imported(value));
  } catch (const Fault& problem) {
    return fail("bad_value", "{}", problem.message);
  }
  return {};
}

std::vector<std::pair<std::string, Value>> Runner::variables() const {
  std::vector<std::pair<std::string, Value>> all;
  size_t bytes = 0;
  for (const auto name : story_->program().globals.names) {
    auto value = get(name);
    if (!value) continue;
    bytes += bytes_of(*value);
    if (bytes > machine_->limits().memory_bytes) break;
    all.emplace_back(name, std::move(*value));
  }
  return all;
}

std::string Runner::save() const {
  return encode_state(story_->program(), machine_->state());
}

Result<Runner> Runner::load(std::shared_ptr<const Story> story, std::string_view bytes,
                            const Limits& limits) {
  Runner runner(std::move(story), 0, limits);
  try {
    decode_state(runner.story_->program(), bytes, limits, runner.machine_->state());
  } catch (const Fault& problem) {
    return fail("bad_saved_story", "{}", problem.message);
  }
  return runner;
}

void Runner::trace(std::span<uint8_t> reached) {
  if (reached.size() >= story_->program().code.size()) machine_->trace(reached);
}

}  // namespace labyrinth::ink
