export type Piece = string | { href: string; domain: string; rest: string };

const maxPathShown = 24;

function parseLink(address: string, ownOrigin?: string): Piece {
  try {
    const url = new URL(address);
    if (url.protocol !== "https:" && url.origin !== ownOrigin) return address;
    // "https://trusted.example@elsewhere.example" exists only to mislead.
    if (url.username || url.password) return address;
    const path = url.pathname === "/" ? "" : url.pathname;
    const rest = path.length > maxPathShown ? `${path.slice(0, maxPathShown)}…` : path;
    return { href: url.href, domain: url.host, rest };
  } catch {
    return address;
  }
}

/**
 * Splits text around its bare https links, and those to the page's own server. A domain comes out in ASCII,
 * so a look-alike shows for what it is.
 */
export function splitLinks(text: string, ownOrigin?: string): Piece[] {
  return text
    .split(/(\bhttps?:\/\/[^\s<>"“”]*[^\s<>"“”'’.,;:!?)\]])/)
    .map((piece, index) => (index % 2 === 1 ? parseLink(piece, ownOrigin) : piece))
    .filter((piece) => piece !== "");
}
