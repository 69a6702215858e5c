import { useEffect, useState } from "preact/hooks";
import type { Look } from "../api/protocol";
import { parseColor, shade } from "../map/color";
import { iconAddress, loadIcon } from "../map/icons";

/** A prop's picture, or its glyph until and unless that loads. */
export function Icon({ look: { icon, glyph, color } }: { look: Look }) {
  const [loaded, setLoaded] = useState<string>();
  useEffect(() => {
    if (icon) loadIcon(icon).then((image) => image && setLoaded(icon));
  }, [icon]);
  const paint = shade(parseColor(color), 0.3);
  if (icon && loaded === icon) {
    return <span class="icon" style={{ background: paint, maskImage: `url("${iconAddress(icon)}")` }} />;
  }
  return <span class="icon" style={{ color: paint }} data-glyph={glyph} aria-hidden="true" />;
}
