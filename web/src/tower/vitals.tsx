import type { Climb, Reading } from "../api/protocol";
import { Conditions, Health } from "../fight/body";
import { Gauge } from "../ui/gauge";

/** This near the next squad, the alert is worth a worry. */
const squadNear = 10;

function Meter({ name, of: { now, max }, alarming }: { name: string; of: Reading; alarming?: boolean }) {
  const reading = `${now}/${max}`;
  return (
    <Gauge
      name={name}
      kind={name.toLowerCase()}
      share={now / (max || 1)}
      reading={reading}
      alarming={alarming}
    />
  );
}

export function Vitals({ climb, conditions }: { climb: Climb; conditions?: string[] }) {
  const { level, energy, heat, mass, alert, next_squad } = climb;
  return (
    <section class="shelf vitals" aria-label="Vitals">
      <header>
        <h2 dir="auto">{climb.name}</h2>
        <p>
          {climb.dream ? "A dream, depth" : "Depth"} {climb.depth} of {climb.depths} · turn {climb.turn}
        </p>
      </header>
      <Health name="Core" health={climb.core} max={climb.max_core} />
      {energy && <Meter name="Energy" of={energy} alarming={energy.now === 0} />}
      {heat && <Meter name="Heat" of={heat} alarming={heat.now >= heat.max * 0.8} />}
      {mass && <Meter name="Mass" of={mass} alarming={mass.now > mass.max} />}
      {level && <Meter name={`Level ${level.now}`} of={{ now: level.experience, max: level.next }} />}
      <Meter name="Alert" of={{ now: alert, max: next_squad }} alarming={next_squad - alert <= squadNear} />
      <Conditions conditions={conditions} />
    </section>
  );
}
