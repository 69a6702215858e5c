import { Dice } from "./dice";
import { Expressions, functions, prelude } from "./expressions";

const knots = ["hall", "yard", "vault"];

/** A random story that uses most of Ink, never fails, and reaches choices or its end every turn. */
export function generateStory(seed: number): string {
  return new StoryWriter(new Dice(seed)).story();
}

class StoryWriter {
  private readonly lines: string[] = [];
  private readonly make: Expressions;
  private names = 0;
  /** Tunnels and threads call no others, so that nothing recurses. */
  private mayCall = true;

  constructor(private readonly dice: Dice) {
    this.make = new Expressions(dice);
    this.make.places = [...knots, "hall.inner", "aside"];
  }

  story(): string {
    this.add(prelude, "VAR next = -> hall", "# title: generated");
    this.content(1);
    this.add("-> hall");
    for (const knot of knots) this.knot(knot);
    this.mayCall = false;
    this.flow("== aside(n) ==", ["n"], () => {
      this.content(1);
      if (this.dice.oneIn(2)) this.weave(1);
      this.add("->->");
    });
    this.flow("== detour(-> then) ==", [], () => this.add(`+ [Detour] ${this.make.text()}`, "->-> then"));
    this.flow("== rumour(-> back) ==", [], () => {
      this.content(0);
      this.add(`* {${this.make.condition()}} Listen[.] closely. -> back`, "+ [Shrug] -> back");
    });
    this.add(functions);
    return `${this.lines.join("\n")}\n`;
  }

  private add(...lines: string[]): void {
    this.lines.push(...lines);
  }

  private flow(header: string, parameters: string[], body: () => void): void {
    const outside = this.make.integers;
    const temporary = `t${this.names++}`;
    this.add("", header, `~ temp ${temporary} = ${this.make.natural(1)} % 50`);
    this.make.integers = [...outside, ...parameters, temporary];
    body();
    this.make.integers = outside;
  }

  private knot(name: string): void {
    const { dice } = this;
    this.flow(`== ${name} ==`, [], () => {
      this.content(2);
      if (dice.oneIn(2)) this.add(`<- rumour(-> ${dice.pick(knots)})`);
      this.weave(1);
      this.add("-> inner");
    });
    this.flow("= inner", [], () => {
      this.weave(1);
      this.add(
        `~ next = -> ${dice.pick(knots)}`,
        `{${this.make.condition(0)}: -> next}`,
        dice.pick(["-> next", `-> ${dice.pick(knots)}`, "-> detour(-> yard) ->\n-> DONE"]),
      );
    });
  }

  private weave(depth: number): void {
    const { dice } = this;
    const bullets = (mark: string) =>
      Array(depth)
        .fill(mark)
        .join(dice.pick(["", " "]));
    const label = () => (dice.oneIn(3) ? ` (p${this.names++})` : "");
    for (let section = dice.between(1, 2); section > 0; section--) {
      for (let count = dice.between(1, 3); count > 0; count--) {
        const conditions = dice.several(0, dice.below(3), () => ` {${this.make.condition(1)}}`).join("");
        this.add(`${bullets(dice.pick(["*", "+"]))}${label()}${conditions} ${this.choiceText()}`);
        this.content(1);
        if (depth < 3 && dice.oneIn(4)) this.weave(depth + 1);
      }
      // One choice always remains. A fallback is only for inner levels, which follow a real choice.
      this.add(`${bullets("+")} ${depth > 1 && dice.oneIn(2) ? "->" : "[Wait]"}`);
      for (let count = dice.between(1, 2); count > 0; count--) {
        this.add(`${bullets("-")}${label()} ${dice.oneIn(3) ? "" : this.make.text()}`);
      }
    }
  }

  private choiceText(): string {
    const part = () => this.make.text(1) + (this.dice.oneIn(6) ? " #mark" : "");
    return this.dice.either(
      part,
      () => `[${part()}]`,
      () => `${part()}[] ${part()}`,
      () => `${part()} [${part()}] ${part()}`,
    );
  }

  private content(depth: number): void {
    for (let count = this.dice.between(1, 3); count > 0; count--) {
      if (depth > 0 && this.dice.oneIn(4)) this.block(depth - 1);
      else this.add(this.dice.oneIn(3) ? this.logic() : this.prose());
    }
  }

  private prose(): string {
    const { dice, make } = this;
    return dice.either(
      () => make.text(),
      () => `${make.text()} // a comment`,
      () => `${make.text()} <>`,
      () => `<> ${make.text()}`,
      () => `${make.text()} # tag {${make.natural(0)}} #other`,
      () => "# alone",
      () => `{${make.condition()}: ${make.text(1)}}`,
      () => (this.mayCall ? `${make.text(1)} -> aside(${make.natural(1)}) ->` : make.text()),
    );
  }

  private logic(): string {
    const { dice, make } = this;
    const variable = dice.pick(make.integers);
    return `~ ${dice.either(
      () => `${variable} = ${make.natural()} % 50`,
      () => dice.pick([`${variable}++`, `${variable} += 2`]),
      () => `bump(${variable}, ${make.natural(1)})`,
      () => `flag = ${make.condition()}`,
      () => `name = ${make.string()}`,
      () => `bag ${dice.pick(["=", "+=", "-="])} ${make.list()}`,
      () => `mood ${dice.pick(["=", "+="])} ${dice.pick(["calm", "(wary, wild)", "angry"])}`,
      () => `pair(${make.natural(1)}, ${make.string()})`,
      () => `SEED_RANDOM(${dice.between(1, 999)})`,
    )}`;
  }

  private block(depth: number): void {
    const { dice, make } = this;
    const branches = (...heads: string[]) => {
      for (const head of heads) {
        this.add(head);
        this.content(depth);
      }
    };
    const otherwise = dice.oneIn(2) ? ["- else:"] : [];
    dice.either(
      () => branches(`{ ${make.condition()}:`, ...otherwise),
      () => branches(`{\n- ${make.condition()}:`, `- ${make.condition()}:`, ...otherwise),
      () => branches(`{ ${make.natural()} % 3:\n- 0:`, "- 1:", ...otherwise),
      () =>
        branches(`{ ${dice.pick(["stopping", "cycle", "once", "shuffle", "shuffle once"])}:\n-`, "-", "-"),
    );
    this.add("}");
  }
}
