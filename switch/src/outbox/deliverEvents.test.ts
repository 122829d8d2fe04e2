import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { mediaFile } from '../files';
import { Portal } from '../Portal';
import { readSettings } from '../settings';
import { deliverEvents } from './deliverEvents';
import { Journal } from './Journal';

let dataDir: string;
beforeEach(() => (dataDir = mkdtempSync(join(tmpdir(), 'patchbay-outbox-'))));
afterEach(() => rmSync(dataDir, { recursive: true }));

/** Delivers a recording and a later event to a portal that answers the first uploads with `refusals`. */
async function deliverRecording({ bytes = 100, refusals = [] as number[] }) {
  const events: string[] = [];
  let uploads = 0;
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (request.method === 'POST') {
      events.push(...JSON.parse(String(body)).map(({ id }) => id));
      return response.end('{"unusable": []}');
    }
    const status = refusals[uploads++] ?? 200;
    return response
      .writeHead(status, { 'content-type': 'application/problem+json' })
      .end('{"detail": "No."}');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const settings = readSettings({
    PATCHBAY_URL: `http://127.0.0.1:${Object(server.address()).port}`,
    PATCHBAY_SWITCH_TOKEN: 'token',
    PATCHBAY_DATA_DIR: dataDir,
  });
  mkdirSync(mediaFile(settings, ''), { recursive: true });
  writeFileSync(mediaFile(settings, 'call.wav'), '');
  truncateSync(mediaFile(settings, 'call.wav'), bytes);
  const journal = new Journal(settings.folder);
  const at = new Date().toISOString();
  journal.note({ id: 'recorded', type: 'call.recorded', at, call_id: 'call', media_id: 'call.wav' });
  journal.note({ id: 'later', type: 'switch.started', at });

  const stopper = new AbortController();
  const stopping = stopper.signal;
  const portal = new Portal(settings.portalUrl, settings.token, stopping);
  const post = portal.post.bind(portal);
  portal.post = (...args) => post(...args).finally(() => stopper.abort());
  await deliverEvents({ settings, portal, journal, stopping, log: () => undefined });
  server.close().closeAllConnections();
  return { events, uploads, left: readdirSync(mediaFile(settings, '')) };
}

test.each([429, 503])(
  'a file that meets a %i is sent again, and deleted once it is taken',
  async (status) => {
    expect(await deliverRecording({ refusals: [status] })).toEqual({
      events: ['recorded', 'later'],
      uploads: 2,
      left: [],
    });
  },
);

test('a file that the portal cannot use is kept, and holds nothing up', async () => {
  expect(await deliverRecording({ refusals: [422] })).toEqual({
    events: ['later'],
    uploads: 1,
    left: ['call.wav'],
  });
});

test('a file that is too large is kept without being sent', async () => {
  expect(await deliverRecording({ bytes: 65 * 2 ** 20 })).toEqual({
    events: ['later'],
    uploads: 0,
    left: ['call.wav'],
  });
});
