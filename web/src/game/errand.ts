/** The command that a link such as `#story=ID` asks for. A link can ask only to play a story or pay a visit. */
export function errandIn(hash: string): { label: string; line: string } | undefined {
  const [, verb, id] = /^#(story|visit)=([0-9a-f]{15,16})$/.exec(hash) ?? [];
  return verb
    ? { label: verb === "story" ? "Play the story" : "Pay a visit", line: `${verb} ${id}` }
    : undefined;
}
