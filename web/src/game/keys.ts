type Key = Pick<KeyboardEvent, "key" | "code">;

const stepKeys = {
  n: ["ArrowUp", "k", "Numpad8"],
  s: ["ArrowDown", "j", "Numpad2"],
  w: ["ArrowLeft", "h", "Numpad4"],
  e: ["ArrowRight", "l", "Numpad6"],
  nw: ["y", "Numpad7"],
  ne: ["u", "Numpad9"],
  sw: ["b", "Numpad1"],
  se: ["n", "Numpad3"],
};

const compass = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];

/** Up is away from a camera that has been turned clockwise from the north by `quarterTurns`. */
export function directionOf({ key, code }: Key, quarterTurns = 0): string | undefined {
  const pressed = code.startsWith("Numpad") ? code : key;
  const plain = Object.entries(stepKeys).find(([, keys]) => keys.includes(pressed))?.[0];
  return plain && compass[(compass.indexOf(plain) + 2 * quarterTurns) & 7];
}

/** Each key's command, in a fight anywhere. */
export const fightKeys: Record<string, string> = {
  f: "fight",
  a: "attack",
  c: "counter",
  d: "daemon",
  ".": "wait",
};

export const climbKeys: Record<string, string> = {
  ...fightKeys,
  x: "explore",
  X: "scout",
  z: "rest",
  g: "take",
  "<": "ascend",
};

/** Which action, from 0, a key of the number row picks. It goes by position, as some layouts shift their digits. */
export function actionIndexOf({ code }: Key): number | undefined {
  const digit = /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : undefined;
}
