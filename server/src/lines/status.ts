import { sql } from 'kysely';
import type { Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { get } from '../core/list/read';
import { phoneLines } from './resource';
import type { LineStatus } from './schemas';

type Status = Static<typeof LineStatus>;

const whereabouts = ['last_network_ip', 'last_network_port', 'last_network_proto', 'user_agent'] as const;
const details = ['registered_until', 'last_registered', ...whereabouts] as const;

/** Of a line's several phones, it describes the one that registered last, and an online one first. */
export async function lineStatus(tx: Tx, id: string): Promise<Status> {
  const { state, last_registered } = await get(tx, phoneLines, id);
  const ports = tx.selectFrom('ports').select(details).where('phone_line_id', '=', id);
  const account = tx.selectFrom('line_accounts').select(details).where('id', '=', id);
  const softphones = tx.selectFrom('softphones').select(details).where('phone_line_id', '=', id);
  const phone = await tx
    .selectFrom(ports.unionAll(account).unionAll(softphones).as('phones'))
    .select(whereabouts)
    .where('last_registered', 'is not', null)
    .orderBy(sql`registered_until is null, last_registered desc`)
    .limit(1)
    .executeTakeFirst();
  return {
    state,
    last_registered,
    last_registration: last_registered,
    last_network_ip: null,
    last_network_port: null,
    last_network_proto: null,
    user_agent: null,
    ...phone,
    call: await latestLiveCall(tx, id),
  };
}

async function latestLiveCall(tx: Tx, lineId: string): Promise<Status['call']> {
  const call = await tx
    .selectFrom('calls')
    .select(['id', 'side', 'start_time', 'answered_at', 'from_name', 'from_number', 'to_number'])
    .where('phone_line_id', '=', lineId)
    .where('ended_at', 'is', null)
    .orderBy('start_time', 'desc')
    .executeTakeFirst();
  if (!call) return null;
  return {
    id: call.id,
    direction: call.side === 'caller' ? 'outbound' : 'inbound',
    callstate: call.answered_at ? 'active' : 'ringing',
    created: call.start_time.toISOString(),
    cid_name: call.from_name,
    cid_num: call.from_number,
    dest: call.to_number,
  };
}
