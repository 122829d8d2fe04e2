export const wavType = 'audio/wav';
export const telephoneRate = 8000;

/** The format chunk of what Asterisk records and plays: 8 kHz, 16 bits, one channel. The samples follow. */
const telephoneFormat = Buffer.from(
  '57415645666d74201000000001000100401f0000803e00000200100064617461',
  'hex',
);

export function isTelephoneWav(file: Buffer): boolean {
  const hasFormat = file.length >= 44 && file.subarray(8, 40).equals(telephoneFormat);
  return hasFormat && file.readUInt32LE(40) === file.length - 44;
}

/** Plain samples (also in the extensible header), floating point, A-law and µ-law: what every browser plays. */
const playableEncodings = [1, 0xfffe, 3, 6, 7];

/** Recorders write a handful. The limit keeps this quick for any file. */
const mostChunks = 100;

/** How long a WAV file plays, or undefined when the bytes are not one that a browser can play. `length` is that of a file which these only begin. */
export function wavSeconds(file: Buffer, length = file.length): number | undefined {
  if (file.toString('latin1', 0, 4) !== 'RIFF' || file.toString('latin1', 8, 12) !== 'WAVE') return undefined;
  let bytesPerSecond: number | undefined;
  for (let at = 12, chunks = 0; at + 8 <= file.length && chunks < mostChunks; chunks++) {
    const name = file.toString('latin1', at, at + 4);
    const start = at + 8;
    // A recorder that was cut off leaves a size that is larger than the file.
    const size = Math.min(file.readUInt32LE(at + 4), length - start);
    if (name === 'data') return bytesPerSecond && size / bytesPerSecond;
    if (name === 'fmt ' && size >= 16 && start + 16 <= file.length)
      bytesPerSecond = speedOf(file.subarray(start));
    at = start + size + (size % 2);
  }
  return undefined;
}

/** From the samples, as a player has it: the sizes that the header also gives could hide hours in a "minute". */
function speedOf(format: Buffer): number | undefined {
  if (!playableEncodings.includes(format.readUInt16LE(0))) return undefined;
  const [channels, rate, bits] = [format.readUInt16LE(2), format.readUInt32LE(4), format.readUInt16LE(14)];
  return channels * rate * Math.ceil(bits / 8) || undefined;
}
