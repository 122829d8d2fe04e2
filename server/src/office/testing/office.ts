import { voiceWav } from '../../demo/media';
import type { TestPartner } from '../../testing/testServer';

export const hangUp = { type: 'hang_up' };
export const newSchedule = { name: 'Hours', hours: [], open: hangUp, closed: hangUp };
export const newMenu = { name: 'Main', keys: {}, no_choice: hangUp };

/** Gives a customer a schedule, a menu with a prompt, a shared mailbox and music. */
export async function fillOffice({ staff }: TestPartner, customerId: string) {
  const base = `/v2/customers/${customerId}`;
  const add = async (what: string, body: object): Promise<string> =>
    (await staff.post(`${base}/${what}`, body)).id;
  const menu_id = await add('menus', newMenu);
  await staff.put(`/v2/menus/${menu_id}/prompt`, voiceWav(1, 'prompt'));
  await staff.put(`${base}/hold_music`, voiceWav(1, 'music'));
  return {
    menu_id,
    schedule_id: await add('schedules', newSchedule),
    mailbox_id: await add('shared_mailboxes', { name: 'Box', extension: '890' }),
  };
}

/** A business with two seats that have phones, and a number that leads nowhere yet. */
export async function business(partner: TestPartner) {
  const { staff, add } = partner;
  const { id: customer_id } = await add.customer({
    type: 'business',
    business_name: 'Lakeside Dental',
    timezone: 'America/Los_Angeles',
  });
  const base = `/v2/customers/${customer_id}`;
  async function seat(extension: string, display_name: string, fields = {}) {
    const device = await add.device({ model_id: (await add.model('T54W')).id });
    const line = await staff.post(`${base}/phone_lines`, {
      primary_number_id: null,
      ports: [device.ports[0].id],
      ...fields,
    });
    const { id: extension_id } = await staff.post(`${base}/extensions`, {
      extension,
      display_name,
      phone_line_id: line.id,
    });
    return { id: line.id, extension_id, device };
  }
  async function number(destination?: object) {
    const { id } = await add.number();
    await staff.post(`/v2/phone_numbers/${id}/assign`, { customer_id });
    return staff.put(`/v2/phone_numbers/${id}`, { destination });
  }
  const [ann, bob, main] = [await seat('101', 'Ann'), await seat('102', 'Bob'), await number()];
  const trial = async (query = '') => (await staff.get(`/v2/phone_numbers/${main.id}/trial?${query}`)).steps;
  const lead = (destination: object | null) => staff.put(`/v2/phone_numbers/${main.id}`, { destination });
  return { ...partner, customer_id, base, ann, bob, main, seat, number, trial, lead };
}
