import wavefile from 'wavefile';

const rate = 8000;
/** The samples are outside the thread's heap, so its limit does not cover them. */
const mostSeconds = 2 * 3600;

/** Any WAV file in 8 kHz, 16 bits and one channel. */
export function resample(file: Uint8Array): Uint8Array {
  const source = new wavefile.WaveFile(file);
  if (source.bitDepth === '8a') source.fromALaw();
  if (source.bitDepth === '8m') source.fromMuLaw();
  source.toBitDepth('16');
  const { numChannels, sampleRate }: { numChannels: number; sampleRate: number } = Object(source.fmt);
  const samples = source.getSamples(true);
  if (!(samples.length / numChannels / sampleRate <= mostSeconds))
    throw new Error('The recording is too long.');

  // Each new sample is the mean of all that it replaces, in every channel. That is filter enough for speech, and far
  // quicker than the library's resampling, for which a caller would wait.
  const step = sampleRate / rate;
  const mixed = Int16Array.from({ length: Math.floor(samples.length / numChannels / step) }, (_, index) => {
    const first = Math.floor(index * step);
    const end = Math.max(first + 1, Math.floor((index + 1) * step));
    let sum = 0;
    for (let at = first * numChannels; at < end * numChannels; at++) sum += samples[at] ?? 0;
    return sum / ((end - first) * numChannels);
  });

  const result = new wavefile.WaveFile();
  result.fromScratch(1, rate, '16', mixed);
  return result.toBuffer();
}
