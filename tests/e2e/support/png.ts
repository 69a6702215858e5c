import { deflateSync, gzipSync } from "node:zlib";

function chunk(name: string, content: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(name), content]);
  const framed = Buffer.concat([Buffer.alloc(4), body, Buffer.alloc(4)]);
  framed.writeUInt32BE(content.length);
  // Node 18 has no crc32, but a gzip ends in that of its content.
  const gzip = gzipSync(body);
  framed.writeUInt32BE(gzip.readUInt32LE(gzip.length - 8), framed.length - 4);
  return framed;
}

/** A grey square of 8 pixels with a comment, whose header may claim another size. */
export function greyPng(shade: number, claimedSide = 8): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(claimedSide, 0);
  header.writeUInt32BE(claimedSide, 4);
  const row = Buffer.from([0, ...Array(8).fill(shade)]);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("tEXt", Buffer.from("Comment\0taken at home")),
    chunk("IDAT", deflateSync(Buffer.concat(Array(8).fill(row)))),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}
