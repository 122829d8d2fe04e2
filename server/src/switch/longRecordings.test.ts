import { randomUUID } from 'node:crypto';
import { callEvents } from '../calls/testing/calls';
import { voiceWav } from '../demo/media';
import { withLine } from '../lines/testing/withLine';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const audio = voiceWav(9, 'long');
const part = 50_000;

const sendPart = (id: string, offset: number) =>
  agent.send('PUT', `/switch/v1/media/${id}?offset=${offset}`, audio.subarray(offset, offset + part));

/** The second part is sent twice, as after a lost answer. */
async function inParts() {
  const id = randomUUID();
  for (const index of [0, 1, 1, 2]) await sendPart(id, index * part);
  return id;
}

test("a call's recording that came in parts is played whole, and from any byte", async () => {
  const { line, signInAs } = await withLine(server);
  const events = callEvents({ to: line.number });
  await agent.post('/switch/v1/events', [
    ...events,
    { ...events[3], id: randomUUID(), type: 'call.recorded', media_id: await inParts() },
  ]);

  const endUser = await signInAs({ customer_id: line.customer_id });
  const [call] = (await endUser.get('/v2/call_logs?embed=recording')).data;
  const path = `/v2/call_logs/${call.id}/recording`;
  expect(call.recording.size).toBe(audio.length);
  expect((await endUser.get(path)).equals(audio)).toBe(true);
  const { status, body } = await endUser.send('GET', path, undefined, { range: 'bytes=49990-100009' });
  expect([status, body.equals(audio.subarray(49_990, 100_010))]).toEqual([206, true]);
});

test("a conference's has the length of all its parts", async () => {
  const { staff, line } = await withLine(server);
  const { id } = await staff.post(`/v2/customers/${line.customer_id}/conference_bridges`, {
    extension: '700',
    display_name: 'Board',
  });
  const at = new Date().toISOString();
  await agent.post('/switch/v1/events', [
    { id, type: 'conference.recorded', at, bridge_id: id, media_id: await inParts() },
  ]);
  const [recording] = (await staff.get(`/v2/conference_bridges/${id}/recordings`)).data;
  expect(recording.duration).toBe(9);
  expect((await staff.get(`/v2/bridge_recordings/${recording.id}/audio`)).equals(audio)).toBe(true);
});

test('a part that would leave a gap is refused', async () => {
  const id = randomUUID();
  await sendPart(id, 0);
  expect((await sendPart(id, 2 * part)).status).toBe(409);
});
