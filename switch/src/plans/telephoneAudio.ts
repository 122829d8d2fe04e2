import wavefile from 'wavefile';

const rate = 8000;

/** Any WAV file as the only kind that Asterisk plays: 8 kHz, 16 bits, one channel. */
export function toTelephoneAudio(file: Buffer): Uint8Array {
  const source = new wavefile.WaveFile(file);
  if (source.bitDepth === '8a') source.fromALaw();
  if (source.bitDepth === '8m') source.fromMuLaw();
  source.toBitDepth('16');
  const { numChannels, sampleRate }: { numChannels: number; sampleRate: number } = Object(source.fmt);
  const samples = source.getSamples(true);

  // Each new sample is the mean of all that it replaces, in every channel. That is filter enough for speech, and far
  // quicker than the library's resampling, which would hold up other calls.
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
