import type { Client } from '../../testing/client';
import type { TestServer } from '../../testing/testServer';

/** Saves a sign-in host, and makes the DNS record that it asks for. */
export async function publishHost({ textRecords }: TestServer, staff: Client, login_host: string) {
  const { login_host_record: record } = await staff.put('/v2/partner/settings', { login_host });
  textRecords.set(record.name, ['v=spf1 -all', record.value]);
}

export async function proveHostOf(server: TestServer, staff: Client, login_host: string) {
  await publishHost(server, staff, login_host);
  return staff.post('/v2/partner/login_host/check');
}
