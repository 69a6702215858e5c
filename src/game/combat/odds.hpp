#pragma once

#include "game/combat/battle.hpp"

// What a blow would do. Nothing here rolls or changes anything, so forecasts and blows agree.
namespace labyrinth {

/// Whether the target has not noticed whoever strikes.
bool is_unaware(const Battle& battle, const Fighter& user, const Fighter& target);

/// In a hundred.
int chance_to_hit(const Battle& battle, const Fighter& user, const Power& power,
                  const Fighter& target);

/// Before any critical. The least is half of it.
int most_damage(const Battle& battle, const Fighter& user, const Power& power,
                const Fighter& target);

/// Whether it is near enough and in the clear.
bool reaches(const Battle& battle, const Fighter& user, const Power& power, const Fighter& target);

/// Whether the move is charged and can be paid for.
bool is_ready(const Battle& battle, const Fighter& user, const Move& move);

/// The attacks that `user` would make at `target`. With `anywhere`, as if each of them reached.
std::vector<const Move*> volley(const Battle& battle, const Fighter& user, const Fighter& target,
                                bool anywhere = false);

/// The cells that a power covers, when it is aimed from `from` at `at`.
std::vector<Point> cells_hit(const Ground& ground, const Power& power, Point from, Point at);

/// The cells that the fighter is winding up to hit.
std::vector<Point> marks_of(const Battle& battle, const Fighter& fighter);

/// Whether a blow that has been wound up will fall on the point.
bool is_marked(const Battle& battle, Point point);

/// What `user`'s attacks take from `target` in a turn, on average.
double usual_damage(const Battle& battle, const Fighter& user, const Fighter& target);

/// The most that `user` could take from `target` in its next turn.
int worst_damage(const Battle& battle, const Fighter& user, const Fighter& target);

/// The most that the foes that a fighter knows of can take in a turn, over the health it has left.
double peril_of(const Battle& battle, const Fighter& fighter);

/// The key of the attack that an agent makes when no weapon will serve.
inline constexpr std::string_view plain_blow = "blow";

}  // namespace labyrinth
