import { sql } from 'kysely';
import { shop } from '../../../catalogue/testing/catalogue';
import { fillDialPlan } from '../../../extensions/testing/dialPlan';
import { newBusinessUser } from '../../../business/testing/business';
import { fillMailbox } from '../../../messages/testing/messages';
import { fillOffice } from '../../../office/testing/office';
import type { TestServer } from '../../../testing/testServer';

/** What a restore gives a new value by design, or that grows with every request. */
const passing = ['updated_at', 'e911_revision', 'e911_status', 'cnam_listing'];
const histories =
  /^(audit_log|jobs|reverted_changes|number_assignments|subscription_versions|former_line_addresses|password_links|sessions|stale_.*|.*_(summary|tally|queue|retries))$/;

/** A business that has one of everything, and a way to read all that its reseller has stored. */
export async function furnished(server: TestServer) {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const customer = await add.customer({
    type: 'business',
    business_name: 'Lakeside Dental',
    external_id: 'crm-7',
  });
  const base = `/v2/customers/${customer.id}`;
  const address = await add.address(customer.id);
  const [device, ownPhone] = [await add.device(), await add.device({ byod: true, customer_id: customer.id })];
  const line = await add.line(customer.id, { ports: [device.ports[0].id], e911address_id: address.id });
  const other = await add.line(customer.id, { ports: [ownPhone.ports[0].id] });
  const lineUrl = `${base}/phone_lines/${line.id}`;
  const ids = { ...(await fillDialPlan(partner, customer.id)), ...(await fillOffice(partner, customer.id)) };
  const user = await staff.post(`${base}/users`, newBusinessUser(line.id));

  const [spare, toMenu] = [await add.number(), await add.number()];
  for (const { id } of [spare, toMenu])
    await staff.post(`/v2/phone_numbers/${id}/assign`, { customer_id: customer.id });
  await staff.put(`/v2/phone_numbers/${toMenu.id}`, { destination: { type: 'menu', id: ids.menu_id } });
  await staff.put(`/v2/phone_numbers/${line.primary_number_id}`, { cnam: 'Lakeside', friendly_name: 'Main' });
  await staff.post(`${base}/external_numbers`, { phone_number: '9075550177' });
  await staff.put(`${base}/ring_groups/${ids.ring_group_id}`, { number_ids: [spare.id] });
  await staff.put(`${base}/menus/${ids.menu_id}`, {
    keys: { 1: { type: 'line', id: other.id }, 2: { type: 'schedule', id: ids.schedule_id } },
  });
  await staff.put(`${lineUrl}/call_forwarding`, { busy_enabled: true, busy: '600' });
  await staff.post(`${lineUrl}/call_blocking`, { phone_number: '2125550177' });
  await staff.post(`${base}/locations`, {
    name: 'Clinic',
    timezone: 'UTC',
    address_id: address.id,
    emergency_number_id: spare.id,
  });
  await staff.put(`/v2/devices/${device.id}/keys`, { keys: [] });
  await staff.get(`/v2/devices/${device.id}/provisioning`);
  await staff.post(`/v2/devices/${device.id}/ports/${device.ports[0].id}/credentials/reveal`);
  await staff.get(`${lineUrl}/sip_credentials`);
  await staff.post(`${base}/notes`, { body: 'Pays late.' });
  const messages = await fillMailbox(partner, line.id);
  const subscription = await shop(partner).subscribe({ customer_id: customer.id });
  await server.runJobs();

  async function stored() {
    const { owner } = server.database;
    const { rows: tables } = await sql`
      select table_name as name from information_schema.columns join information_schema.tables using (table_schema, table_name)
       where table_schema = 'public' and column_name = 'partner_id' and table_type = 'BASE TABLE'`.execute(
      owner,
    );
    const contents = tables
      .filter(({ name }) => !histories.test(name))
      .map(
        ({ name }) =>
          sql`select ${name}::text as name, to_jsonb(t) - ${passing}::text[] as row from ${sql.table(name)} t where partner_id = ${partner.partnerId}`,
      );
    return (await sql`${sql.join(contents, sql` union all `)} order by name, row`.execute(owner)).rows;
  }

  return {
    ...partner,
    ...ids,
    ...messages,
    customer,
    base,
    address,
    device,
    ownPhone,
    line,
    lineUrl,
    other,
    spare,
    toMenu,
    user,
    subscription,
    stored,
  };
}
