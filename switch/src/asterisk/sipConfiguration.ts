import type { AnswerOf } from '../Portal';
import type { Settings, Trunk } from '../settings';
import { section } from './ini';
import { codecs } from './modules';
import { word } from './safe';

export type Account = NonNullable<AnswerOf<'accounts', 'get'>['accounts']>[number];

/** Media always passes through the switch, and goes back to wherever it came from, which is what NAT needs. */
const anyEndpoint = { type: 'endpoint', direct_media: false, rtp_symmetric: true, rtp_timeout: 600 };
const withT38 = { t38_udptl: true, t38_udptl_ec: 'redundancy', t38_udptl_nat: true };

export type SipSettings = Pick<Settings, 'listen'> & Partial<Pick<Settings, 'publicIp' | 'tls' | 'trunk'>>;

export function sipConfiguration({ listen, publicIp, tls, trunk }: SipSettings): string {
  const behindNat = publicIp && {
    external_media_address: publicIp,
    external_signaling_address: publicIp,
    local_net: ['10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '127.0.0.0/8'],
  };
  const transport = (protocol: string, port: number, more = {}): string =>
    section(protocol, { type: 'transport', protocol, bind: `${listen.host}:${port}`, ...behindNat, ...more });

  return [
    section('global', { type: 'global', user_agent: 'Patchbay', endpoint_identifier_order: 'ip,username' }),
    transport('udp', listen.port),
    transport('tcp', listen.port),
    tls
      ? transport('tls', listen.port + 1, {
          cert_file: tls.certificate,
          priv_key_file: tls.key,
          method: 'sslv23',
        })
      : '',
    // Sends a NOTIFY to a phone whose account has gone. No address is tied to it, so nothing can call in as it.
    section('default_outbound_endpoint', { type: 'endpoint', identify_by: 'ip', context: 'nowhere' }),
    trunk ? trunkSections(trunk) : '',
    '#tryinclude accounts.conf\n',
  ].join('');
}

function trunkSections({ host, port, transport, login, sources }: Trunk): string {
  const address = `${host}:${port};transport=${transport}`;
  const endpoint = {
    ...anyEndpoint,
    ...withT38,
    context: 'from-trunk',
    allow: '!all,ulaw,alaw',
    aors: 'trunk',
    // Otherwise anyone could be the trunk, by putting that name in a From header.
    identify_by: 'ip',
    send_pai: true,
    outbound_auth: login && 'trunk',
  };
  const registration = login && {
    type: 'registration',
    outbound_auth: 'trunk',
    server_uri: `sip:${address}`,
    client_uri: `sip:${login.username}@${host}`,
    max_retries: 1_000_000,
    forbidden_retry_interval: 300,
    fatal_retry_interval: 300,
    auth_rejection_permanent: false,
  };
  return [
    section('trunk', endpoint),
    section('trunk', { type: 'aor', contact: `sip:${address}` }),
    section('trunk', { type: 'identify', endpoint: 'trunk', match: sources }),
    login ? section('trunk', { type: 'auth', ...login }) : '',
    registration ? section('trunk', registration) : '',
  ].join('');
}

export function accountSections(
  account: Account,
  realm: string,
  hasModule: (name: string) => boolean,
): string {
  const name = word(account.username);
  const mailboxes = account.emergency_only ? undefined : `${word(account.line_id)}@default`;
  // G.711 is always allowed, so that a port with none of these still has a codec.
  const allowed = [...account.codecs, 'PCMU', 'PCMA', ...(account.codecs.length > 0 ? [] : ['G722'])].flatMap(
    (wanted) => {
      const codec = codecs[wanted];
      return codec && hasModule(codec.module) ? [codec.name] : [];
    },
  );
  return [
    section(name, {
      ...anyEndpoint,
      ...withT38,
      context: 'from-line',
      allow: ['!all', ...new Set(allowed)].join(','),
      auth: name,
      aors: name,
      // Listens for tones in the audio when a phone that is set to in-band offers no other way.
      dtmf_mode: 'auto',
      rewrite_contact: true,
      mailboxes,
      mwi_subscribe_replaces_unsolicited: true,
      set_var: `PB_NUMBER=${word(account.e911 ?? '')}`,
    }),
    section(name, {
      type: 'auth',
      username: name,
      realm: word(realm),
      password_digest: `MD5:${word(account.ha1)}`,
    }),
    section(name, {
      type: 'aor',
      max_contacts: 5,
      remove_existing: true,
      maximum_expiration: 86_400,
      mailboxes,
    }),
  ].join('');
}
