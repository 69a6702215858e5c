import { splitLinks } from "../game/links";

/** Text that anyone may have written. It is never markup, but a bare https address becomes a link. */
export function Prose({ text }: { text: string }) {
  const pieces = splitLinks(text, location.origin).map((piece) =>
    typeof piece === "string" ? (
      piece
    ) : (
      <a
        key={piece}
        href={piece.href}
        title={piece.href}
        target="_blank"
        rel="noopener noreferrer nofollow ugc"
        dir="ltr"
      >
        <b>{piece.domain}</b>
        {piece.rest}
      </a>
    ),
  );
  return <>{pieces}</>;
}
