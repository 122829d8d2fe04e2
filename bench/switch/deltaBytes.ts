import type { Delta } from '@patchbay/shared-routing';
import type { Installation } from '../api/installation';
import { pathOf, type Line } from './logins';

const spares = '/v2/phone_numbers?is_available=true&limit=1';

/** What a switch that has everything is sent after one setting of a new customer's one line changes. */
export async function deltaBytes({ server, tokens }: Installation): Promise<number> {
  const token = tokens.staff;
  const person = { first_name: 'Delta', last_name: 'Sample', email: `delta-${Date.now()}@scale.example` };
  const customer = await server.read<{ id: string }>({ path: '/v2/customers', token, body: person });
  const path = `/v2/customers/${customer.id}/phone_lines`;
  const [number] = (await server.read<{ data: { id: string }[] }>({ path: spares, token })).data;
  const line = await server.read<Line>({
    path,
    token,
    body: { mode: 'voice', primary_number_id: number?.id },
  });

  const after = (version?: string): Promise<Buffer> =>
    server.send({ path: `/switch/v1/snapshot${version ? `?since=${version}` : ''}`, token: tokens.switch });
  let delta: Delta | undefined;
  while (!delta?.is_complete) delta = JSON.parse(String(await after(delta?.version))) as Delta;
  await server.send({ path: pathOf(line), token, body: { do_not_disturb: true }, method: 'PUT' });
  const answer = await after(delta.version);
  if (!answer.includes(line.id)) throw new Error('The delta lacks the line that changed.');
  return answer.length;
}
