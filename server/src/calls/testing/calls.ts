import { randomUUID } from 'node:crypto';
import { voiceWav } from '../../demo/media';
import { takeEvents } from '../../switch/intake';
import { stageMedia } from '../../switch/media';
import type { TestPartner } from '../../testing/testServer';

/** The four events of a call, in order. Unless told otherwise it comes from outside, starts now and lasts a minute. */
export function callEvents({
  at = new Date().toISOString(),
  result = 'connected',
  ...fields
}: Record<string, string | null>) {
  const call_id = randomUUID();
  const after = (seconds: number) => new Date(Date.parse(at) + seconds * 1000).toISOString();
  const { forwarded_to, ...parties } = fields;
  return [
    { type: 'call.started', at, endpoint: 'trunk', from: '+19075550123', ...parties },
    { type: 'call.answered', at: after(5), codec: 'PCMU' },
    { type: 'call.result', at: after(65), result, forwarded_to },
    { type: 'call.ended', at: after(65), cause: 'NORMAL_CLEARING', sip_code: 200 },
  ].map((event) => ({ id: randomUUID(), call_id, ...event }));
}

/** Uploads a second of audio as the switch would, and returns its id. */
export async function stagedUpload({ transact }: TestPartner) {
  const id = randomUUID();
  await transact((tx) => stageMedia(tx, id, voiceWav(1, 'call')));
  return id;
}

/** Logs a recorded call to a line, and returns its id. */
export async function recordedCall(partner: TestPartner, line: { id: string; number: string }) {
  const events = callEvents({ to: line.number });
  const recorded = {
    ...events[3],
    id: randomUUID(),
    type: 'call.recorded',
    media_id: await stagedUpload(partner),
  };
  await partner.transact((tx) => takeEvents(tx, [...events, recorded]));
  return (await partner.staff.get(`/v2/cdr?phone_line_id=${line.id}`)).data[0].id;
}
