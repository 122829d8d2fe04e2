import { voiceWav } from '../../demo/media';
import { startTestServer } from '../../testing/testServer';
import { newMenu } from '../testing/office';
import { Speech } from './Speech';

const server = await startTestServer();

async function menu() {
  const { staff, add, transact } = await server.addPartner();
  const base = `/v2/customers/${(await add.customer()).id}`;
  const { id } = await staff.post(`${base}/menus`, newMenu);
  const files = async () => (await transact((tx) => tx.selectFrom('files').select('id').execute())).length;
  return { staff, files, path: `${base}/menus/${id}`, prompt: `/v2/menus/${id}/prompt` };
}

test('a prompt takes the place of the last, and no file outlasts its menu', async () => {
  const { staff, files, path, prompt } = await menu();
  expect(await staff.post(`${prompt}/speak`, { text: 'Marque el 1.', language: 'es' })).toMatchObject({
    prompt_text: 'Marque el 1.',
  });
  expect(await staff.put(prompt, voiceWav(2, 'new'))).toMatchObject({
    prompt_text: null,
    prompt_changed_at: expect.any(String),
  });
  expect(await files()).toBe(1);
  await staff.delete(path);
  expect(await files()).toBe(0);
});

test.each([
  ['is not a recording', Buffer.from('Press 1')],
  ['is too long', voiceWav(185, 'long')],
])('one that %s is refused, and the old one stays', async (_, file) => {
  const { staff, files, prompt } = await menu();
  await staff.put(prompt, voiceWav(1, 'old'));
  expect((await staff.send('PUT', prompt, file)).status).toBe(422);
  expect(await files()).toBe(1);
});

test('a server without the speech program says so', async () => {
  const speech = new Speech('no-such-program');
  expect(await speech.isAvailable()).toBe(false);
  await expect(speech.say('Hello', 'en')).rejects.toThrow(/not configured/);
});
