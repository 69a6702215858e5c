import { clamp } from "../map/measures";

export function Bar({ share }: { share: number }) {
  return (
    <span class="bar">
      <span style={{ width: `${clamp(share, 0, 1) * 100}%` }} />
    </span>
  );
}

interface Props {
  name: string;
  share: number;
  reading: string;
  /** What it measures, which sets its colour. */
  kind?: string;
  alarming?: boolean;
}

/** A bar beside a reading that says the same in words. */
export function Gauge({ name, share, reading, kind, alarming }: Props) {
  return (
    <p class="gauge" data-kind={kind} data-alarming={alarming || undefined}>
      <span>{name}</span>
      <Bar share={share} />
      <b>{reading}</b>
    </p>
  );
}
