import type { Climb } from "../api/protocol";
import { Dialog } from "../ui/dialog";
import { RouteMap, type Storey } from "./route-map";

function storeysOf({ route, depths, exits }: Climb): Storey[] {
  return Array.from({ length: depths }, (_, below) => {
    const stops = route.filter(({ depth }) => depth === below + 1);
    const main = stops.find(({ branch }) => !branch);
    const ways = stops.some(({ here }) => here) ? exits.filter(({ kind }) => kind !== "main") : [];
    return {
      depth: below + 1,
      main,
      branches: [
        ...stops.filter(({ branch }) => branch),
        ...ways.map(({ label }) => ({ name: label, untaken: true })),
      ],
    };
  });
}

export function RouteDialog({ climb, onClose }: { climb: Climb; onClose(): void }) {
  const exits = climb.exits.map(({ label }) => label).join(", ");
  return (
    <Dialog title="Your route" onClose={onClose}>
      <RouteMap storeys={storeysOf(climb)} />
      <p class="route-note">
        {exits ? `Exits known on this floor: ${exits}.` : "You have found no exit from this floor yet."}
      </p>
    </Dialog>
  );
}
