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

export function directionOf({ key, code }: Key): string | undefined {
  const pressed = code.startsWith("Numpad") ? code : key;
  return Object.entries(stepKeys).find(([, keys]) => keys.includes(pressed))?.[0];
}

/** Which action, from 0, a key of the number row picks. It goes by position, as some layouts shift their digits. */
export function actionIndexOf({ code }: Key): number | undefined {
  const digit = /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) - 1 : undefined;
}
