import { withKnownBlocks } from "../paint/room";
import type { BlockLook, Card, Layout } from "../protocol";
import type { Pennable } from "./kinds";

const venues: (Card & { layout: Layout })[] = [
  {
    name: "The Tea Shed",
    description:
      "Rain ticks on a tin roof. Every cup on the shelf is somebody's favourite, and one of them is still warm.",
    icon: "coffee-cup",
    color: "#f0b060",
    doors: 2,
    layout: {
      rows: [
        "#####1#####",
        "#hb.....bb#",
        "#.........#",
        "#..rrrrr..#",
        "#..rrtrr..2",
        "#..rrrrr..#",
        "#l...@...k#",
        "###########",
      ],
      key: {
        ".": "floorboards",
        "#": "warm-plaster",
        h: "hearth",
        b: "bookshelf",
        r: "red-rug",
        t: ["red-rug", "table"],
        l: "standing-lantern",
        k: "barrel",
      },
    },
  },
  {
    name: "The Moon's Allotment",
    description:
      "The moon keeps a few beans here for the nights when it is not wanted. A note on the gate says BACK BY THE FULL.",
    icon: "watering-can",
    color: "#9fb4ff",
    doors: 2,
    layout: {
      rows: [
        "#####1#####",
        "#p...g..mm#",
        "#.bb.g.~~.#",
        "#.bb.g.~~~#",
        "2ggggg..~.#",
        "#.bb.g....#",
        "#m...@.n.l#",
        "###########",
      ],
      key: {
        ".": "lawn",
        "#": "yew-hedge",
        "~": "starlit-water",
        g: "gravel-path",
        b: "bean-row",
        m: "moonflowers",
        p: "pear-tree",
        n: "bench",
        l: "cold-lamp",
      },
    },
  },
  {
    name: "The Overdue Library",
    description:
      "Every book that was ever borrowed and not brought back is here, looking as if it had only popped out for a minute.",
    icon: "book-cover",
    color: "#d9a8ff",
    doors: 3,
    layout: {
      rows: [
        "#####1#####",
        "#bbb.o.bbb#",
        "#....o....#",
        "#bb.ooo.bb#",
        "2...oco...3",
        "#bb.ooo.bb#",
        "#t...@...t#",
        "###########",
      ],
      key: {
        ".": "flagstones",
        "#": "cellar-brick",
        b: "bookshelf",
        o: "gold-mosaic",
        c: "candles",
        t: "table",
      },
    },
  },
];

const props: Card[] = [
  {
    name: "borrowed teacup",
    description: "It has a chip just where your lip goes, as though it had been expecting you.",
    icon: "coffee-cup",
    color: "#f0b060",
    on_use: "You drink. It is {~too hot|just right|somebody else's, and they take three sugars}.",
  },
  {
    name: "pessimist's umbrella",
    description: "It opens by itself a moment before anything goes wrong. It is seldom shut.",
    icon: "umbrella",
    color: "#9fb4ff",
    attack: 1,
    defense: 2,
    weight: 1,
  },
  {
    name: "jar of last summer",
    description: "One long evening, with the wasps taken out. There are only three jars left.",
    icon: "mason-jar",
    color: "#ffd27a",
    count: 3,
    utility: ["light"],
    on_use: "You loosen the lid. Somewhere inside, you are being called in for supper.",
  },
];

const scenes = (gift: string): Card[] => [
  {
    name: "The Kettle's Question",
    description: "Three choices and an ending. The simplest place to start.",
    icon: "steam",
    color: "#f0b060",
    content: `// A line that starts with * is a choice. What follows it is what happens.
The kettle clears its throat.
"Before I boil," it says, "is it for you, or for somebody else?"

* [For me]
  "Good. Hardly anyone says that." It boils at once.
* [For somebody else]
  "Then I shall take my time, and you can think what to say to them."
* [Watch it in silence]
  It never boils. You both knew that it wouldn't.

// A line that starts with - gathers the paths together again.
- The rain goes on ticking.
-> END
`,
  },
  {
    name: "The Mole at the Counter",
    description: "A conversation that comes round again, and gives your prop away.",
    icon: "envelope",
    color: "#9fe0b8",
    content: `A mole in sleeve garters looks up from a ledger.
"{player_name()}? We have been holding something for you."

- (counter)
* [Ask who left it]
  "You did. Next spring." He blots the date.
  -> counter
* [Sign for it]
  He slides a parcel over, and keeps the string.
  ~ give(${JSON.stringify(gift)})
* [Say it must be a mistake]
  "They mostly are," he says kindly. "We hold them anyway."

- He turns the page.
-> END
`,
  },
  {
    name: "The Sleeping Stair",
    description: "A roll of the dice, and two ways for it to fall.",
    icon: "stairs",
    color: "#d9a8ff",
    content: `The staircase is asleep. On its top step, something glints.

* [Creep up]
  {check("finesse", 5): -> top | -> woken}
* [Hum it a lullaby first]
  It sighs, and its creaks go slack.
  -> top

=== top ===
The glint is a drawing pin. It holds a note: WELL DONE. NOW GET DOWN.
-> END

=== woken ===
The ninth step yawns, and you go down all eight of the others at once.
"Was it good?" asks the staircase. "I have never been up."
-> END
`,
  },
];

export const examplePropName = "borrowed teacup";

/** `gift` is the name of the author's own prop. */
export function examplesOf(kind: Pennable, blocks: BlockLook[], gift: string): Card[] {
  if (kind === "venue")
    return venues.map((venue) => ({ ...venue, layout: withKnownBlocks(venue.layout, blocks) }));
  return kind === "prop" ? props : scenes(gift);
}
