import type { Dice } from "./dice";

/** What the expressions and text of a generated story refer to. */
export const prelude = `VAR a = 1
VAR b = 7
VAR число = 3
VAR flag = false
VAR name = "Ada"
VAR bag = ()
CONST LIMIT = 5
CONST TITLE = "the Bold"
LIST mood = calm, (wary), angry = 5, wild
LIST gear = (rope = 11), lamp, (key), map
EXTERNAL twice(n)`;

export const functions = `== function twice(n) ==
~ return n * 2
== function bump(ref n, by) ==
~ n = (n + by) % 50
== function sum_to(n) ==
{ n <= 0:
  ~ return 0
- else:
  ~ return n + sum_to(n - 1)
}
== function say(n) ==
{n % 2: odd|even} <>
{n > 9: and large}
== function pair(x, y) ==
first {x}

second {y}
~ return x`;

const words = [
  "moss",
  "lantern",
  "door,",
  "Écho",
  "stair.",
  "well-worn",
  "日本",
  "it's",
  "1 < 2",
  "\\#1",
  "a\\|b",
];
const moods = ["calm", "wary", "angry", "mood.wild"];
const gears = ["rope", "lamp", "gear.key", "map"];

/**
 * Typed expressions and lines of text. They keep to what inkjs computes as the reference does:
 * small integers, no negative or zero divisions, and only fractions that are exact in binary.
 */
export class Expressions {
  /** Integer variables in scope. */
  integers = ["a", "b", "число"];
  /** Places whose visits can be counted from anywhere. */
  places: string[] = [];

  constructor(private readonly dice: Dice) {}

  /** Never negative. */
  natural(depth = 2): string {
    const { dice } = this;
    if (depth === 0) return dice.pick([...this.integers, ...this.places, "LIMIT", `${dice.below(10)}`]);
    const inner = () => this.natural(dice.below(depth));
    return dice.either(
      inner,
      () => `(${inner()} ${dice.pick(["+", "*"])} ${inner()} ${dice.pick(["+", "*"])} ${inner()}) % 97`,
      () => `(${inner()} ${dice.pick(["/", "%", "mod"])} ${dice.between(1, 6)})`,
      () => `${dice.pick(["MIN", "MAX"])}(${inner()}, ${inner()})`,
      () => `RANDOM(${dice.below(3)}, ${dice.between(3, 20)})`,
      () => `twice(${inner()})`,
      () => `sum_to(${inner()} % 5)`,
      () => `INT(${inner()} * 1.5)`,
      () => `LIST_COUNT(${this.list(depth - 1)})`,
      () => `LIST_VALUE(${this.list(depth - 1)})`,
      () => dice.pick(["TURNS()", "CHOICE_COUNT()"]),
      () => `(TURNS_SINCE(-> ${dice.pick(this.places)}) + 1)`,
      () => `READ_COUNT(-> ${dice.pick(this.places)})`,
    );
  }

  list(depth = 2): string {
    const { dice } = this;
    if (depth === 0) {
      return dice.pick([
        "bag",
        "mood",
        "gear",
        dice.pick(gears),
        `(${dice.pick(moods)}, ${dice.pick(gears)})`,
      ]);
    }
    const inner = () => this.list(dice.below(depth));
    return dice.either(
      inner,
      () => `(${inner()} ${dice.pick(["+", "-", "^"])} ${inner()})`,
      () => `${dice.pick(["LIST_MIN", "LIST_MAX", "LIST_RANDOM"])}(${dice.pick(["mood", "LIST_ALL(gear)"])})`,
      () => `${dice.pick(["LIST_ALL", "LIST_INVERT"])}(${dice.pick(["mood", "gear"])})`,
      () => `LIST_RANGE(${inner()}, ${dice.below(6)}, ${dice.between(5, 13)})`,
      () => `mood(${dice.between(1, 6)})`,
      () => `(${dice.pick(gears)} ${dice.pick(["+", "-"])} 1)`,
    );
  }

  string(): string {
    const { dice } = this;
    return dice.either(
      () => dice.pick(["name", "TITLE", '""', '"Ada"']),
      () => `"no. {${this.natural(1)}}"`,
      () => `(TITLE + ${this.natural(0)})`,
      () => `"{flag:up|down} {&x|y}"`,
    );
  }

  condition(depth = 2): string {
    const { dice } = this;
    const comparison = () => dice.pick(["==", "!=", "<", ">", "<=", ">="]);
    const simple = [
      () => dice.pick(["flag", "not flag", "true", "false", ...this.places]),
      () => `${this.natural(1)} - ${dice.below(4)} ${comparison()} ${this.natural(1)}`,
      () => `${this.list(1)} ${dice.pick(["?", "!?", "has", "hasnt", comparison()])} ${this.list(1)}`,
      () => `${this.string()} ${dice.pick(["==", "!=", "?"])} ${this.string()}`,
    ];
    if (depth === 0 || dice.oneIn(2)) return dice.either(...simple);
    const inner = () => `(${this.condition(depth - 1)} and true)`;
    return dice.either(
      () => `${inner()} ${dice.pick(["&&", "||", "and", "or"])} ${inner()}`,
      () => `not ${inner()}`,
    );
  }

  /** Starts with a plain word, so that it cannot be read as logic. */
  text(depth = 2): string {
    const parts = this.dice.several(0, 3, () => this.piece(depth));
    return ["The", "old", ...parts].join(this.dice.pick([" ", " ", "  "]));
  }

  private piece(depth: number): string {
    const { dice } = this;
    if (depth === 0 || dice.oneIn(2)) return dice.pick(words);
    const inner = () => this.text(depth - 1);
    const alternatives = () =>
      [inner(), ...dice.several(1, 3, () => (dice.oneIn(4) ? "" : inner()))].join("|");
    return dice.either(
      () => `{${this.natural()}}`,
      () => `{${this.natural(1)} - ${this.natural(1)} + 0.25}`,
      () => `{${this.list()}}`,
      () => `{${this.string()}}`,
      () => `{say(${this.natural(1)})}`,
      () => `{${this.condition()}: ${inner()}${dice.oneIn(2) ? `|${inner()}` : ""}}`,
      () => `{${dice.pick(["", "&", "!", "~", "$", "shuffle once:", "shuffle stopping:"])}${alternatives()}}`,
    );
  }
}
