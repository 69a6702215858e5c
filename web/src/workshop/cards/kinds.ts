/** In the order that they are best written: a place, a thing to find there, and something that happens. */
export const pennableKinds = ["venue", "prop", "scene"] as const;
export type Pennable = (typeof pennableKinds)[number];

/** Any other kind is proposed to the moderators. */
export function isPennable(kind: string): kind is Pennable {
  return pennableKinds.some((each) => each === kind);
}

export const invitations: Record<Pennable, { title: string; words: string }> = {
  venue: {
    title: "Write me a place",
    words: "“I cannot think of everything,” says Eliza. Your venue will turn up behind other players’ doors.",
  },
  prop: {
    title: "A thing to find there",
    words: "Whoever browses in your venue may come upon it, and carry it off into the world.",
  },
  scene: {
    title: "Something that happens",
    words: "A few lines and a choice or two. It waits in your venue for the next visitor.",
  },
};
