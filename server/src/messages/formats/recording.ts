import libsamplerate from '@alexanderolsen/libsamplerate-js';
import decode from '@audio/decode';
import wavefile from 'wavefile';
import { invalid } from '../../core/http/Problem';
import { telephoneRate } from './wav';

const loudest = 2 ** 15 - 1;

/** A recording in any usual format as the one kind of WAV that a switch plays. It runs in a worker. */
export async function toTelephoneWav(file: Buffer): Promise<Buffer> {
  const { channelData, sampleRate } = await decode(file).catch(refuseUnknown);
  const [first, ...others] = channelData;
  if (!first) throw invalid({ file: 'The recording has no sound in it.' });
  const mixed = first.map(
    (sample, at) => others.reduce((sum, channel) => sum + (channel[at] ?? 0), sample) / channelData.length,
  );

  const resampler = await libsamplerate.create(1, sampleRate, telephoneRate).catch(refuseUnknown);
  const samples = resampler.simple(mixed).map((sample) => Math.max(-1, Math.min(1, sample)) * loudest);
  resampler.destroy();

  const wav = new wavefile.WaveFile();
  wav.fromScratch(1, telephoneRate, '16', Int16Array.from(samples));
  return Buffer.from(wav.toBuffer());
}

function refuseUnknown(): never {
  throw invalid({ file: 'This is not a recording such as MP3, M4A or WAV, or it is damaged.' });
}
