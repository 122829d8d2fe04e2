import { randomUUID } from 'node:crypto';
import { createSocket, type Socket } from 'node:dgram';
import { on, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Installation } from '../api/installation';
import type { Figure } from '../report';
import { percentile } from '../statistics';
import { carrierAddress } from './Exchange';
import { pathOf, type Line } from './logins';

const samples = 100;
const mostMs = 1000;
const port = 5070;

/** From asking the API to block anonymous callers, or to stop, until such a caller gets another answer. */
export async function measureEffect({ server, tokens: { staff: token } }: Installation): Promise<Figure> {
  const lines = '/v2/phone_lines?status=enabled&mode=voice&number=present:&sort=created_at';
  const [line] = (await server.read<{ data: Line[] }>({ path: lines, token })).data;
  if (!line?.number) throw new Error('The seed has no line with a number.');
  const save = (path: string, body: object): Promise<Buffer> =>
    server.send({ path, token, body, method: 'PUT' });
  await save(`/v2/phone_lines/${line.id}/voicemail`, { status: 'disabled' });
  await save(pathOf(line), { block_anonymous: false });
  await sleep(2000);

  const socket = createSocket('udp4').bind(port, carrierAddress);
  await once(socket, 'listening');
  const times: number[] = [];
  try {
    for (let sample = 0; sample < samples; sample++) {
      const before = await answerTo(socket, line.number);
      // So that the saves fall anywhere in the switch's round of asking.
      await sleep(Math.random() * 200);
      const started = performance.now();
      await save(pathOf(line), { block_anonymous: sample % 2 === 0 });
      while ((await answerTo(socket, line.number)) === before) {
        if (performance.now() - started > 30_000) throw new Error(`The answer stays ${before}.`);
        await sleep(20);
      }
      times.push(performance.now() - started);
    }
  } finally {
    socket.close();
  }
  const p95 = percentile(times, 95);
  return {
    name: 'From saving a setting to its effect on a call, p95',
    measured: `${Math.round(p95)} ms`,
    target: { text: `at most ${mostMs}`, met: p95 <= mostMs },
  };
}

/** The status with which a call from the carrier is refused. */
async function answerTo(socket: Socket, number: string): Promise<string> {
  const id = randomUUID();
  const send = (method: string, to: string): void => {
    const request = [
      `${method} sip:${number}@127.0.0.1 SIP/2.0`,
      `Via: SIP/2.0/UDP ${carrierAddress}:${port};branch=z9hG4bK-${id}`,
      'From: <sip:anonymous@anonymous.invalid>;tag=1',
      to,
      `Call-ID: ${id}`,
      `CSeq: 1 ${method}`,
      `Contact: <sip:${carrierAddress}:${port}>`,
      'Content-Length: 0',
    ];
    socket.send(`${request.join('\r\n')}\r\n\r\n`, 5060, '127.0.0.1');
  };
  send('INVITE', `To: <sip:${number}@127.0.0.1>`);
  for await (const [message] of on(socket, 'message', { signal: AbortSignal.timeout(10_000) })) {
    const [, status, to] = /^SIP\/2\.0 ([3-6]\d\d).*^(To: [^\r]*)/ms.exec(String(message)) ?? [];
    if (!status || !to || !String(message).includes(id)) continue;
    send('ACK', to);
    return status;
  }
  throw new Error('The socket was closed.');
}
