#include "server/eliza_model.hpp"

#include "base/json.hpp"
#include "base/text.hpp"
#include "game/eliza/commissions.hpp"
#include "game/eliza/desk.hpp"
#include "server/log.hpp"

namespace labyrinth {
namespace {

constexpr size_t most_model_calls = 4;

const eliza::ElizaRules& eliza_rules_of(LiveWorld& world) {
  return world.engine().setting().catalogue->rules<eliza::ElizaRules>();
}

Result<std::string> completion_in(const Result<net::Response>& response) {
  if (!response) return std::unexpected(response.error());
  if (response->status != 200) return fail("bad_response", "it answered {}", response->status);
  if (!is_utf8(response->body)) return fail("bad_response", "its answer is not UTF-8");
  const Value json = parse_json(response->body).value_or(Value());
  const auto text = json["choices"].at(0)["message"]["content"].text();
  if (text.empty()) return fail("bad_response", "its answer holds no message");
  return std::string(text);
}

}  // namespace

ElizaModel::ElizaModel(net::EventLoop& loop, LiveWorld& world, const Outside& outside)
    : world_(world),
      url_(outside.model + "/chat/completions"),
      headers_{{"Content-Type", "application/json"}},
      client_(loop, {.connections = most_model_calls,
                     .body_bytes = 256 << 10,
                     .timeout = eliza_rules_of(world).eliza_patience}),
      ticker_(loop.every(std::chrono::milliseconds(250), [this] { look_for_commission(); })) {
  if (!outside.model_key.empty())
    headers_.push_back({"Authorization", "Bearer " + outside.model_key});
  if (eliza_rules_of(world).eliza_model.empty())
    log_event(Gravity::warning, "eliza_model",
              "ELIZA_MODEL_URL is not used until --rule eliza_model=NAME names a model.");
}

void ElizaModel::look_for_commission() {
  if (under_way_ == most_model_calls) return;
  ++under_way_;
  using Taken = std::optional<eliza::ModelPrompt>;
  world_.ask<Taken>(eliza::take_commission, [this](const Result<Taken>& prompt) {
    if (prompt && *prompt) return ask(**prompt);
    --under_way_;
  });
}

void ElizaModel::ask(const eliza::ModelPrompt& prompt) {
  const Value system = Value::Object{{"role", "system"}, {"content", prompt.instructions}};
  const Value user = Value::Object{{"role", "user"}, {"content", prompt.request}};
  const Value body = Value::Object{
      {"model", prompt.model}, {"max_tokens", 1200}, {"messages", Value::Array{system, user}}};
  client_.send(url_, "POST", headers_, to_json(body),
               [this, prompt](const Result<net::Response>& response) {
                 --under_way_;
                 deliver(prompt, completion_in(response));
               });
}

void ElizaModel::deliver(const eliza::ModelPrompt& prompt, const Result<std::string>& answer) {
  if (!answer)
    log_event(Gravity::warning, "eliza_model",
              fmt::format("ELIZA_MODEL_URL: {}; Eliza stitches instead.", answer.error().message));
  using Fault = std::optional<Error>;
  world_.ask<Fault>(
      [prompt, text = answer.value_or("")](Transaction& tx) {
        return eliza::deliver_commission(tx, prompt, text);
      },
      // Only its code, as its message may quote a player's words.
      [answered = answer.has_value()](const Result<Fault>& fault) {
        if (answered && fault && *fault)
          log_event(Gravity::warning, "eliza_model",
                    fmt::format("The model's card was refused ({}); Eliza stitches instead.",
                                (*fault)->code));
      });
}

}  // namespace labyrinth
