import wavefile from 'wavefile';
import { resample } from './resample';
import { toTelephoneAudio } from './telephoneAudio';

function wav(channels: number, rate: number, samples: number) {
  const file = new wavefile.WaveFile();
  file.fromScratch(channels, rate, '16', new Int16Array(samples).fill(1000));
  return Buffer.from(file.toBuffer());
}

test('a second of stereo becomes a second of telephone audio', () => {
  expect(Buffer.from(resample(wav(2, 48_000, 96_000)))).toEqual(wav(1, 8000, 8000));
});

test('a small file that would play for days is refused', () => {
  expect(() => resample(wav(1, 1, 200_000))).toThrow('too long');
});

test("Asterisk's own recordings need no converting", async () => {
  const recording = wav(1, 8000, 100);
  expect(await toTelephoneAudio('a message', recording)).toBe(recording);
});
