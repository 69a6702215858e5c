import { Modeller, type Order } from "./modeller";

const modeller = new Modeller();

// The page sends no order until the last has been answered.
addEventListener("message", ({ data }: MessageEvent<Order>) => {
  modeller.fill(data).then((model) => {
    const geometries = [...(model?.columns.values() ?? [])].flatMap((mesh) =>
      mesh ? [mesh.land, mesh.water, mesh.details] : [],
    );
    const arrays = [
      ...geometries.flatMap(Object.values),
      ...(model ? [model.light, model.volume.cells] : []),
    ];
    postMessage(model, { transfer: arrays.map(({ buffer }) => buffer) });
  }, reportError);
});
