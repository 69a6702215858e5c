import { useEffect, useState } from "preact/hooks";
import type { ClimbRecord, Failure } from "../api/protocol";
import { Frontispiece } from "../art/frontispiece";
import { Corners, Flourish } from "../art/ornaments";
import { RouteMap, type Storey } from "./route-map";

/** The record, or why it cannot be had. */
async function fetchRecord(id: string): Promise<ClimbRecord | string> {
  try {
    const response = await fetch(`/api/v1/records?id=${encodeURIComponent(id)}`);
    const body: ClimbRecord & { error?: Failure } = await response.json();
    return body.error?.message ?? body;
  } catch {
    return "The world could not be reached. Try again in a moment.";
  }
}

function storeysOf({ route }: ClimbRecord): Storey[] {
  const storeys: Storey[] = [];
  for (const [index, name] of route.entries()) {
    const here = index === route.length - 1;
    if (/^\d+$/.test(name)) storeys.push({ depth: Number(name), main: { name: "", here }, branches: [] });
    else storeys.at(-1)?.branches.push({ name, here });
  }
  return storeys;
}

/** A finished climb, for anyone who has the link. It needs no account. */
export function RecordPage({ id }: { id: string }) {
  const [record, setRecord] = useState<ClimbRecord | string>("Turning to the page…");
  useEffect(() => {
    fetchRecord(id).then(setRecord);
  }, [id]);
  useEffect(() => {
    if (typeof record !== "string") document.title = `${record.name} in ${record.tower} · Labyrinth`;
  }, [record]);
  return (
    <div class="record-page">
      <Frontispiece />
      <main class="book">
        <Corners />
        {typeof record === "string" ? <p role="status">{record}</p> : <Deeds record={record} />}
        <a class="gilded" href="/">
          Climb it yourself
        </a>
      </main>
    </div>
  );
}

function Deeds({ record }: { record: ClimbRecord }) {
  const { name, tower, outcome, won, score, depth, turns, kills, kit } = record;
  return (
    <>
      <header>
        <p>{won ? "Here is set down the triumph of" : "Here is set down the climb of"}</p>
        <h1 dir="auto">{name}</h1>
        <p dir="auto">in {tower}</p>
        <Flourish />
        <h2 dir="auto">{outcome}</h2>
      </header>
      <dl>
        {Object.entries({ Score: score, Depth: depth, Turns: turns, Felled: kills }).map(([what, figure]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{figure.toLocaleString("en")}</dd>
          </div>
        ))}
      </dl>
      <RouteMap storeys={storeysOf(record)} />
      {kit.length > 0 && <p dir="auto">With {new Intl.ListFormat("en-GB").format(kit)}.</p>}
    </>
  );
}
