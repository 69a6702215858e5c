import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Flourish } from "../art/ornaments";
import type { Game } from "../game/game";
import type { Entry } from "../game/story";
import { DeckLink } from "./deck-link";
import { StoryPicture } from "./picture";
import { Prose } from "./prose";

/** A reader this near the end, in pixels, is following along. */
const followingSlack = 60;
/** The blank space under the last line, in pixels. */
const endMargin = 16;

/** It needs lines to drop through, and would take an opening quotation mark into its box. */
function takesDropCapital(paragraph: string): boolean {
  return paragraph.length >= 70 && /^\p{L}/u.test(paragraph);
}

function unread({ scrollHeight, scrollTop, clientHeight }: HTMLElement): number {
  return scrollHeight - scrollTop - clientHeight;
}

export function Story({ game, token }: { game: Game; token: string }) {
  const { story } = game.state;
  const model = story.findLast(({ kind }) => kind === "passage")?.model;
  const pages = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastShown = useRef(0);
  const [goesOn, setGoesOn] = useState(false);

  // An answer is opened at its first line. What others do turns the page only for a reader at its end.
  useLayoutEffect(() => {
    const scroller = pages.current;
    const answer = story.findLastIndex(({ id, cause }) => id > lastShown.current && cause !== undefined);
    lastShown.current = story.at(-1)?.id ?? 0;
    const opening = scroller?.children[answer];
    if (opening instanceof HTMLElement) scroller?.scrollTo({ top: opening.offsetTop - 20 });
    else if (following.current) scroller?.scrollTo({ top: scroller.scrollHeight });
    if (scroller) setGoesOn(unread(scroller) > endMargin);
  }, [story]);

  const noteScroll = ({ currentTarget }: { currentTarget: HTMLElement }) => {
    following.current = unread(currentTarget) < followingSlack;
    setGoesOn(unread(currentTarget) > endMargin);
  };

  // A picture comes a moment after its answer, which may only then be long enough to open at its first line.
  const reopen = ({ target }: Event) => {
    const latest = pages.current?.querySelector(".entry:last-of-type");
    if (
      following.current &&
      latest instanceof HTMLElement &&
      target instanceof Node &&
      latest.contains(target)
    )
      pages.current?.scrollTo({ top: latest.offsetTop - 20 });
    if (pages.current) setGoesOn(unread(pages.current) > endMargin);
  };

  const entries = useMemo(
    () => story.map((entry) => <Passage key={entry.id} entry={entry} token={token} />),
    [story, token],
  );
  return (
    <>
      <div
        class="story"
        role="log"
        aria-label="Story"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
        tabIndex={0}
        ref={pages}
        onScroll={noteScroll}
        onLoadCapture={reopen}
      >
        {entries}
        {model && (
          <button type="button" class="quiet make-card" onClick={() => game.openWorkshop(model)}>
            Make a card from this
          </button>
        )}
      </div>
      {goesOn && <div class="read-on" />}
    </>
  );
}

function Passage({ entry, token }: { entry: Entry; token: string }) {
  const { kind, cause, title, speaker, text, fields, image, picture, record, deck } = entry;
  const illuminated = title ? text.slice(0, 2).findIndex(takesDropCapital) : -1;
  const styleOf = (paragraph: string, index: number) => {
    if (kind === "refusal" && paragraph.includes("\n")) return "listing";
    return index === illuminated ? "illuminated" : undefined;
  };
  return (
    <div class={`entry ${kind}`}>
      {cause && <p class="cause">{cause}</p>}
      {title && (
        <>
          <h2 dir="auto">{title}</h2>
          <Flourish />
        </>
      )}
      {image && <Plate image={image} title={title} />}
      {picture && <StoryPicture token={token} request={picture} />}
      {text.map((paragraph, index) => (
        <p key={index} dir="auto" class={styleOf(paragraph, index)}>
          {speaker && <bdi class="speaker">{speaker}: </bdi>}
          <Prose text={paragraph} />
        </p>
      ))}
      {fields && fields.length > 0 && (
        <dl>
          {fields.map(({ name, value }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Prose text={value} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {deck && <DeckLink deck={deck} />}
      {record && (
        <p class="share">
          <a href={`/#record=${record}`} target="_blank" rel="noreferrer">
            This climb’s own page, to share
          </a>
        </p>
      )}
    </div>
  );
}

/** A picture takes no room unless it loads. */
function Plate({ image, title = "" }: { image: string; title?: string }) {
  const [loaded, setLoaded] = useState(false);
  return (
    <img
      src={image}
      alt={title}
      hidden={!loaded}
      referrerpolicy="no-referrer"
      onLoad={() => setLoaded(true)}
    />
  );
}
