import { inWords } from "../values";

/** By `field`, or by `kind.field` where kinds differ. A field with none goes by its own name. */
const captions: Record<string, [label: string, hint?: string]> = {
  "prop.name": ["Name", "In lower case, with no “a” or “the”."],
  "venue.description": [
    "What a visitor sees",
    "Two or three sentences. One odd detail is worth ten adjectives.",
  ],
  "prop.description": ["What it is like"],
  "scene.description": ["A note to yourself", "Players never see it."],
  "scene.content": ["The story"],
  "scene.type": ["Who sees it", "Everyone present sees a public scene."],
  "venue.color": ["Colour of the light"],
  "venue.doors": ["Doors", "A painted room counts its own."],
  "venue.tags": ["Shape and feel", "The room is built from these."],
  "prop.utility": ["Good for", "Words that a scene can ask about, such as light."],
  "prop.count": ["How many exist", "Empty for any number."],
  "prop.weight": ["Weight", "In kilograms."],
  "prop.slot": ["Worn on", "Such as hand or body."],
  id: ["Id", "How your other cards name this one. Usually left empty."],
  color: ["Colour"],
  glyph: ["Glyph", "One character, for the terminal."],
  rating: ["Rating", "Only those who allow it will meet it."],
  discovery: ["Chance of being found", "Out of 100."],
  when: ["Only when", "A formula, such as: life > 1"],
  venue: ["Found in", "A venue’s id. Empty for your own."],
  image: ["Picture", "An https:// address, or a background’s pointer from Pictures."],
  channel: ["Behind the doors of", "Venues’ ids."],
  role: ["Role granted", "One that the host allows."],
  article: ["Article", "Such as “some”. Usually guessed."],
  browsable: ["Found by browsing", "No, if only your scene gives it."],
  consumed: ["Used up by use"],
  repeat: ["Can be played again"],
  locale: ["Language", "A tag, such as fr."],
  lethal: ["Can kill", "Players are warned, and may turn back."],
  locking: ["Cannot be left", "Players are warned, and may turn back."],
  on_use: ["When it is used"],
  on_enter: ["When someone arrives"],
};

export function captionOf(kind: string, field: string): { label: string; hint?: string } {
  const [label, hint] = captions[`${kind}.${field}`] ?? captions[field] ?? [inWords(field)];
  return { label, hint };
}
