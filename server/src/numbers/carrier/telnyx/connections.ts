import type { Trunk } from '@patchbay/shared-routing';
import type { Connection } from '../account/schemas';
import { shapes } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

/** Where the calls of its US region come from. */
const signalingAddresses = ['192.76.120.10', '64.16.250.10'];

export async function listConnections(api: TelnyxApi): Promise<Connection[]> {
  const connections = await api.all('/connections', shapes.connections, { sort: 'connection_name' });
  return connections.map(({ id, connection_name, active, outbound_voice_profile_id, record_type }) => ({
    id,
    name: connection_name || id,
    active: active ?? true,
    can_call_out: Boolean(outbound_voice_profile_id),
    has_login: record_type === 'credential_connection',
  }));
}

/**
 * The trunk that a connection gives. One that Telnyx knows only by the switch's address gives none, since every reseller
 * on that switch has the same address.
 */
export async function trunkOf(
  api: TelnyxApi,
  apiUrl: string,
  connection: Connection,
): Promise<Trunk | undefined> {
  if (!connection.active || !connection.can_call_out || !connection.has_login) return undefined;
  const path = `/credential_connections/${encodeURIComponent(connection.id)}`;
  const { user_name: username, password } = (await api.get(path, shapes.login)).data;
  // A stand-in for the API must not send a switch to the real carrier.
  const host = new URL(apiUrl).hostname.replace(/^api\./, 'sip.');
  const sources = host === 'sip.telnyx.com' ? signalingAddresses : [host];
  return { host, transport: 'udp', login: { username, password }, sources };
}
