// Asterisk comes without music, and a caller who is held in silence thinks that the call has dropped.
const rate = 8000;
const noteSeconds = 0.5;

/** Four broken chords, in semitones from the A above middle C. */
const notes = [
  [-9, -5, -2, 3],
  [-12, -9, -5, 0],
  [-16, -9, -4, 0],
  [-14, -10, -7, -2],
].flatMap((chord) => [...chord, ...chord.toReversed()]);

/** A tune that can be repeated without a seam, as raw samples of 16 bits at 8 kHz. */
export function holdMusic(): Buffer {
  const length = notes.length * noteSeconds * rate;
  const mixed = new Float32Array(length);
  notes.forEach((semitones, index) => {
    const hertz = 440 * 2 ** (semitones / 12);
    for (let sample = 0; sample < 2 * rate; sample++) {
      const seconds = sample / rate;
      const loudness = Math.min(1, seconds * 100) * Math.exp(-3 * seconds);
      const wave = Math.sin(2 * Math.PI * hertz * seconds) + 0.3 * Math.sin(4 * Math.PI * hertz * seconds);
      const at = (index * noteSeconds * rate + sample) % length;
      mixed[at] = (mixed[at] ?? 0) + loudness * wave;
    }
  });
  return Buffer.from(Int16Array.from(mixed, (level) => level * 5000).buffer);
}
