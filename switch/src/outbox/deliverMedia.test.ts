import { existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mediaFile } from '../files';
import { Refusal } from '../Portal';
import { deliverFile } from './deliverMedia';
import { messageName, noteMedia, recordingName } from './media';

let folder: string;
beforeEach(() => mkdirSync(join((folder = mkdtempSync(join(tmpdir(), 'patchbay-media-'))), 'media')));
afterEach(() => rmSync(folder, { recursive: true }));

/** A file as a crash leaves it, with a header that says it is empty, and an agent whose portal notes what it gets. */
function waiting(name: string, bytes = 1000) {
  const file = mediaFile({ folder }, name);
  const content = Buffer.alloc(bytes, 7).fill(0, 0, 44);
  content.write('data', 36);
  writeFileSync(file, content);
  const [parts, events] = [[], []];
  const portal = {
    upload: async (_name, part, offset) => void parts.push({ part, offset }),
    post: async (_route, sent) => (events.push(...sent), { unusable: [] }),
  };
  const calls = new Map();
  const deliver = () => deliverFile({ settings: { folder }, portal, calls, log: () => undefined }, name);
  return { file, portal, calls, parts, events, deliver };
}

test('a long recording goes in parts once its call is over, with its length mended', async () => {
  const bytes = 20 * 2 ** 20;
  const { file, calls, parts, events, deliver } = waiting(recordingName('c1'), bytes);
  calls.set('c1', {});
  expect(await deliver()).toBe('unfinished');
  calls.clear();
  expect(await deliver()).toBe('done');
  expect(parts.map(({ offset }) => offset / 2 ** 20)).toEqual([0, 8, 16]);
  const whole = Buffer.concat(parts.map(({ part }) => part));
  expect([whole.length, whole.readUInt32LE(40)]).toEqual([bytes, bytes - 44]);
  expect(events).toMatchObject([{ type: 'call.recorded', call_id: 'c1' }]);
  expect(existsSync(file)).toBe(false);
});

test("a voicemail goes with its caller's name, whatever is in that", async () => {
  const { file, events, deliver } = waiting(messageName('c1', 'wav'));
  const message = { line_id: 'l', from: '+1', from_name: 'a|b\\"\n' };
  noteMedia(file, message);
  await deliver();
  expect(events).toMatchObject([{ id: 'c1:voicemail', type: 'voicemail.received', ...message }]);
});

test.each([new Refusal('Slow down.', 429), new Error('The portal answered 503.')])(
  'a file is kept for the next try after %s',
  async (error) => {
    const { file, portal, deliver } = waiting(recordingName('c1'));
    portal.post = () => Promise.reject(error);
    await expect(deliver()).rejects.toBe(error);
    expect(existsSync(file)).toBe(true);
  },
);

test('a file that the portal refuses is kept for thirty days', async () => {
  const { file, portal, deliver } = waiting(recordingName('c1'));
  portal.post = async () => ({ unusable: [{ reason: 'No such call.' }] });
  expect([await deliver(), existsSync(file)]).toEqual(['refused', true]);
  const longAgo = new Date(Date.now() - 31 * 24 * 3_600_000);
  utimesSync(file, longAgo, longAgo);
  expect([await deliver(), existsSync(file)]).toEqual(['done', false]);
});

test('a message whose owner is not known is left for the operator', async () => {
  const { file, deliver } = waiting(messageName('c1', 'wav'));
  utimesSync(file, 0, 0);
  expect([await deliver(), existsSync(file)]).toEqual(['refused', true]);
});
