import { blankCanvas } from "../../map/brush";

const largestFile = 32 << 20;

/**
 * A chosen file as a data address that `upload` will take: upright, no larger than is kept, and with nothing
 * of the camera's notes. Rejects with a message fit to show the player.
 */
export async function readPicture(file: File, longestSide: number, mostBytes: number): Promise<string> {
  if (file.size > largestFile)
    throw new Error(`${file.name} is over ${largestFile >> 20} MiB. Choose a smaller file.`);
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`);
  });
  for (let scale = Math.min(1, longestSide / Math.max(image.width, image.height)); ; scale *= 0.8) {
    const ctx = blankCanvas(
      Math.max(1, Math.round(image.width * scale)),
      Math.max(1, Math.round(image.height * scale)),
    );
    ctx.imageSmoothingQuality = "high";
    ctx.drawImage(image, 0, 0, ctx.canvas.width, ctx.canvas.height);
    const address = ctx.canvas.toDataURL();
    if (address.length * 0.75 <= mostBytes) return address;
  }
}
