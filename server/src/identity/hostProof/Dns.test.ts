import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { systemDns } from './Dns';

const [noError, serverFailure, noSuchName] = [0, 2, 3];
const zone: Record<string, { code: number; pieces?: string[] }> = {
  split: { code: noError, pieces: ['patchbay-', 'verification=1'] },
  empty: { code: noError },
  broken: { code: serverFailure },
};

/** Answers by the name's first label, in the format of RFC 1035. */
function answer(query: Buffer): Buffer {
  const { code, pieces } = zone[query.toString('latin1', 13, 13 + query[12])] ?? { code: noSuchName };
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const header = [query[0], query[1], 0x81, 0x80 | code, 0, 1, 0, pieces ? 1 : 0, 0, 0, 0, 0];
  const data = pieces?.flatMap((piece) => [piece.length, ...Buffer.from(piece)]);
  const record = data ? [0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 60, 0, data.length, ...data] : [];
  return Buffer.from([...header, ...question, ...record]);
}

const socket = createSocket('udp4', (query, { port, address }) => socket.send(answer(query), port, address));
await once(socket.bind(0, '127.0.0.1'), 'listening');
afterAll(() => void socket.close());
const dns = systemDns([`127.0.0.1:${socket.address().port}`]);

test.each([
  ['split.example', ['patchbay-verification=1']],
  ['empty.example', []],
  ['unknown.example', []],
])('%s has the records %j', async (name, records) => {
  expect(await dns.textRecords(name)).toEqual(records);
});

test('a failure is not taken for a missing record', async () => {
  await expect(dns.textRecords('broken.example')).rejects.toMatchObject({ status: 503 });
});
