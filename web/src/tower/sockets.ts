import type { CarriedProp } from "../api/protocol";

const slotOrder = ["weapon", "utility", "propulsion", "power"];

/** A slot, with the part that is fitted there if any is. */
export interface Socket {
  slot: string;
  part?: CarriedProp;
}

/** Things that are alike, and so need only one place in the pack. */
export interface Stack {
  part: CarriedProp;
  count: number;
}

export function sortKit(
  slots: Record<string, number>,
  parts: CarriedProp[],
): { sockets: Socket[]; pack: Stack[] } {
  const sockets = Object.entries(slots)
    .sort(([a], [b]) => slotOrder.indexOf(a) - slotOrder.indexOf(b))
    .flatMap(([slot, count]) => {
      const fitted = parts.filter((part) => part.worn && part.slot === slot);
      return Array.from({ length: count }, (_, index) => ({ slot, part: fitted[index] }));
    });
  const pack: Stack[] = [];
  for (const part of parts.filter((part) => !sockets.some((socket) => socket.part === part))) {
    const alike = pack.find((stack) => stack.part.name === part.name && part.integrity === undefined);
    if (alike) alike.count++;
    else pack.push({ part, count: 1 });
  }
  return { sockets, pack };
}
