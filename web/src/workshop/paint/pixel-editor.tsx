import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { contextOf } from "../../map/brush";
import { Dabs } from "../forms/dabs";
import { type Drawing, paintDrawing, paints, render } from "./drawing";
import { Easel, useHistory } from "./easel";
import { symbolAt } from "./raster";

function DrawingPicture({ drawing }: { drawing: Drawing }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) render(drawing, contextOf(canvas.current));
  }, [drawing.rows, drawing.inks]);
  return <canvas ref={canvas} class="pixels" />;
}

export function PixelEditor({ drawing, onChange }: { drawing: Drawing; onChange(drawing: Drawing): void }) {
  const history = useHistory(drawing, onChange);
  const [color, setColor] = useState<string | undefined>(paints.Gold);
  const [mirrored, setMirrored] = useState(false);
  const nameOf = (ink?: string) =>
    Object.entries(paints).find(([, each]) => each === ink)?.[0] ?? ink ?? "clear";
  return (
    <div class="painter">
      <Easel
        label="The drawing"
        work={drawing}
        history={history}
        paint={(work, cells) => paintDrawing(work, cells, color, mirrored)}
        describe={(cell) => nameOf(drawing.inks[symbolAt(drawing.rows, cell)])}
      >
        {(work) => <DrawingPicture drawing={work} />}
      </Easel>
      <div class="palette">
        <fieldset class="row" aria-label="Paint">
          <Dabs colors={paints} chosen={color} onPick={setColor} />
        </fieldset>
        <div class="row">
          <input
            type="color"
            aria-label="Another colour"
            value={color ?? paints.White}
            onInput={({ currentTarget }) => setColor(currentTarget.value)}
          />
          <button type="button" class="chip" aria-pressed={!color} onClick={() => setColor(undefined)}>
            Rub out
          </button>
          <button type="button" class="chip" aria-pressed={mirrored} onClick={() => setMirrored(!mirrored)}>
            Mirror
          </button>
        </div>
        <DrawingPicture drawing={drawing} />
      </div>
    </div>
  );
}
