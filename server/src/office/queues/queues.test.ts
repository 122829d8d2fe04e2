import { callEvents } from '../../calls/testing/calls';
import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';
import { business } from '../testing/office';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });

async function queue() {
  const own = await business(await server.addPartner());
  const { id } = await own.staff.post(`${own.base}/ring_groups`, {
    ...{ extension: '600', display_name: 'Desk', strategy: 'queue' },
    member_ids: [own.ann.extension_id, own.bob.extension_id],
  });
  await own.lead({ type: 'queue', id });
  /** Reports a caller who came so many seconds ago, and whose wait ends with `ending`. */
  async function caller(
    from: string,
    ago: number,
    ending?: { type: string; after: number; detail?: string },
  ) {
    const at = (seconds: number) => new Date(came + seconds * 1000).toISOString();
    const came = Date.now() - ago * 1000;
    const [started] = callEvents({ at: at(0), from, to: own.main.number });
    const leg = { call_id: started.call_id, leg_id: `${started.call_id}-wait` };
    const joined = {
      ...leg,
      id: `${from}-in-${id}`,
      at: at(0),
      type: 'call.leg_started',
      reason: 'queue',
      customer_id: own.customer_id,
      destination: { type: 'queue', id },
    };
    const left = ending && {
      ...leg,
      id: `${from}-out-${id}`,
      at: at(ending.after),
      type: ending.type,
      detail: ending.detail,
    };
    await server.client(switchToken).post('/switch/v1/events', [started, joined, ...(left ? [left] : [])]);
  }
  return { ...own, path: `/v2/queues/${id}`, caller };
}

test('the board has those who still wait, in order, and the report all the others', async () => {
  const { staff, path, caller } = await queue();
  await caller('12125550101', 10);
  await caller('12125550102', 20);
  await caller('12125550103', 200, { type: 'call.leg_answered', after: 10 });
  await caller('12125550104', 200, { type: 'call.leg_answered', after: 30 });
  await caller('12125550105', 200, { type: 'call.leg_ended', after: 90 });
  await caller('12125550106', 200, { type: 'call.leg_ended', after: 60, detail: 'timed_out' });

  expect((await staff.get(`${path}/board`)).waiting.map(({ from_number }) => from_number)).toEqual([
    '12125550102',
    '12125550101',
  ]);
  expect((await staff.get(`${path}/report`)).total).toEqual({
    calls: 4,
    answered: 2,
    abandoned: 1,
    exited: 1,
    average_wait: 20,
    longest_wait: 90,
  });
});

test('a member who is signed out is not rung', async () => {
  const { staff, path, ann, bob, trial } = await queue();
  await staff.post(`${path}/members/${ann.extension_id}/presence`, { is_signed_in: false });
  expect((await staff.get(`${path}/board`)).members.map(({ is_signed_in }) => is_signed_in)).toEqual([
    false,
    true,
  ]);
  expect((await trial())[0]).toMatchObject({ type: 'queue', member_line_ids: [bob.id] });
});
