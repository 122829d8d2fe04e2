import wavefile from 'wavefile';

const rate = 8000;

export function toneWav(hertz: number, seconds: number, sampleRate = rate): Uint8Array {
  const wave = new wavefile.WaveFile();
  const samples = Int16Array.from(
    { length: seconds * sampleRate },
    (_, index) => 8000 * Math.sin((2 * Math.PI * hertz * index) / sampleRate),
  );
  wave.fromScratch(1, sampleRate, '16', samples);
  return wave.toBuffer();
}

/** Without a header, as the switch's own prompts are. */
export function toneSamples(hertz: number, seconds: number): Uint8Array {
  return new wavefile.WaveFile(toneWav(hertz, seconds)).data.samples;
}

/** For how many seconds this tone is much of the sound in an 8 kHz WAV file, which may still be being written. */
export function secondsOfTone(file: Buffer, hertz: number): number {
  const start = file.indexOf('data') + 8;
  const frame = rate / 25;
  let frames = 0;
  for (let at = start; at + 2 * frame <= file.length; at += 2 * frame) {
    let [real, imaginary, energy] = [0, 0, 0];
    for (let index = 0; index < frame; index++) {
      const sample = file.readInt16LE(at + 2 * index);
      real += sample * Math.cos((2 * Math.PI * hertz * index) / rate);
      imaginary += sample * Math.sin((2 * Math.PI * hertz * index) / rate);
      energy += sample ** 2;
    }
    const isAudible = energy / frame > 500 ** 2;
    if (isAudible && (2 * (real ** 2 + imaginary ** 2)) / frame > 0.35 * energy) frames += 1;
  }
  return frames / 25;
}
