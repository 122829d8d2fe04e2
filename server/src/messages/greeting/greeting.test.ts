import { voiceWav } from '../../demo/media';
import { startTestServer } from '../../testing/testServer';
import { audio, tiff, withMailbox } from '../testing/messages';

const server = await startTestServer();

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
  expect(await refusal(tiff)).toContain('not an uncompressed WAV');
  expect(await refusal(voiceWav(0, 'silence'))).toContain('no sound');
  expect(await refusal(voiceWav(121, 'a speech'))).toContain('may last 120 seconds, and this lasts 121');
  await staff.put(url, { mode: 'fax' });
  expect(await refusal(audio)).toBe('This line has no voicemail box.');
  await staff.put(url, { mode: 'voice', features: { voicemail: false } });
  expect(await refusal(audio)).toContain('does not include voicemail');
  expect(audio.equals(await owner.get(`${box}/greeting/audio`))).toBe(true);
});
