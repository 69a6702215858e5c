import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Takes the focus if the button that led here has gone, so that a keyboard goes on from the right place. */
export function Heading({ children }: { children: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest(".workshop > *")) heading.current?.focus();
  }, []);
  return (
    <h3 ref={heading} class="title" tabIndex={-1} dir="auto">
      {children}
    </h3>
  );
}
