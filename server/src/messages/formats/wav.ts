export const wavType = 'audio/wav';

/** Plain samples (also in the extensible header), floating point, A-law and µ-law: what every browser plays. */
const playableEncodings = [1, 0xfffe, 3, 6, 7];

/** How long a WAV file plays, or undefined when the bytes are not one that a browser can play. */
export function wavSeconds(file: Buffer): number | undefined {
  if (file.toString('latin1', 0, 4) !== 'RIFF' || file.toString('latin1', 8, 12) !== 'WAVE') return undefined;
  let bytesPerSecond = 0;
  for (let at = 12; at + 8 <= file.length;) {
    const name = file.toString('latin1', at, at + 4);
    const start = at + 8;
    // A recorder that was cut off leaves a size that is larger than the file.
    const size = Math.min(file.readUInt32LE(at + 4), file.length - start);
    if (name === 'data') return bytesPerSecond > 0 ? size / bytesPerSecond : undefined;
    if (name === 'fmt ' && size >= 16 && playableEncodings.includes(file.readUInt16LE(start))) {
      bytesPerSecond = file.readUInt32LE(start + 4) * file.readUInt16LE(start + 12);
    }
    at = start + size + (size % 2);
  }
  return undefined;
}
