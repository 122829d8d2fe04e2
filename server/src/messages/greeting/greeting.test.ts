import { readFileSync } from 'node:fs';
import wavefile from 'wavefile';
import { voiceWav } from '../../demo/media';
import { startTestServer } from '../../testing/testServer';
import { isTelephoneWav, wavSeconds } from '../formats/wav';
import { audio, tiff, withMailbox } from '../testing/messages';

const token = 'the-token-of-a-switch-that-plays-greetings';
const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: token } });

test('a greeting is uploaded, replaced and removed, and leaves no file behind', async () => {
  const { owner, staff, box, countFiles } = await withMailbox(server);
  const url = `${box}/greeting`;
  await staff.put(url, voiceWav(1, 'the first'));
  expect((await owner.put(url, audio)).has_greeting).toBe(true);
  expect(audio.equals(await owner.get(`${url}/audio`))).toBe(true);
  expect(await countFiles()).toBe(1);

  await owner.delete(url);
  expect(await owner.get(url)).toEqual({ has_greeting: false, uploaded_at: null });
  expect((await owner.send('GET', `${url}/audio`)).status).toBe(404);
  expect(await countFiles()).toBe(0);
});

test('a refused upload says why, and the old greeting stays', async () => {
  const { owner, staff, url, box } = await withMailbox(server);
  await owner.put(`${box}/greeting`, audio);
  const refusal = async (file: Buffer) => (await owner.send('PUT', `${box}/greeting`, file)).body.detail;
  expect(await refusal(tiff)).toContain('not a recording');
  expect(await refusal(voiceWav(0, 'silence'))).toContain('no sound');
  expect(await refusal(voiceWav(121, 'a speech'))).toContain('may last 120 seconds, and this lasts 121');
  await staff.put(url, { mode: 'fax' });
  expect(await refusal(audio)).toBe('This line has no voicemail box.');
  await staff.put(url, { mode: 'voice', features: { voicemail: false } });
  expect(await refusal(audio)).toContain('does not include Voicemail');
  expect(audio.equals(await owner.get(`${box}/greeting/audio`))).toBe(true);
});

/** Each is a second of a tone of 1 kHz. */
const recording = (name: string) => readFileSync(new URL(`../testing/recordings/${name}`, import.meta.url));

/** The same tone at 48 kHz, in the right channel alone. */
function studioWav(seconds: number) {
  const cycle = Int16Array.from({ length: 96 }, (_, at) => (at % 2) * 9000 * Math.sin((at * Math.PI) / 48));
  const wav = new wavefile.WaveFile();
  wav.fromScratch(2, 48_000, '16', []);
  const file = Buffer.concat([wav.toBuffer(), Buffer.alloc(seconds * 192_000, new Uint8Array(cycle.buffer))]);
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

/** How often half a second of it rises through a clear level, in hertz. */
function pitchOf(wav: Buffer) {
  const isHigh = Array.from({ length: 4000 }, (_, at) => wav.readInt16LE(44 + (2000 + at) * 2) > 300);
  return isHigh.filter((high, at) => high && !isHigh[at - 1]).length * 2;
}

test.each([
  ...['voice-memo.m4a', 'song.mp3', 'chrome.webm', 'firefox.ogg', 'safari.mp4', 'android.3gp'].map((name) => [
    name,
    () => recording(name),
    1,
  ]),
  ['two minutes of 48 kHz stereo', () => studioWav(120), 120],
])('%s becomes a telephone recording of the same sound', async (_, make, seconds) => {
  const { owner, box } = await withMailbox(server);
  await owner.put(`${box}/greeting`, make());
  const wav = await owner.get(`${box}/greeting/audio`);
  expect(isTelephoneWav(wav)).toBe(true);
  expect(wavSeconds(wav)).toBeCloseTo(seconds, 0);
  expect(pitchOf(wav)).toBeCloseTo(1000, -1);
});

test('a greeting that was stored as it came is converted for the switch', async () => {
  const { owner, box, transact } = await withMailbox(server);
  await owner.put(`${box}/greeting`, audio);
  const { id } = await transact((tx) => tx.selectFrom('files').select('id').executeTakeFirstOrThrow());
  await server.database.owner
    .updateTable('files')
    .set({ content: studioWav(1) })
    .where('id', '=', id)
    .execute();
  const { rawPayload } = await server.app.inject({
    url: `/switch/v1/media/${id}?as=wav`,
    headers: { authorization: `Bearer ${token}` },
  });
  expect(isTelephoneWav(rawPayload)).toBe(true);
  expect(pitchOf(rawPayload)).toBeCloseTo(1000, -1);
});
