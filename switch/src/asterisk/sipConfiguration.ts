import type { SipAccount, Trunk } from '@patchbay/shared-routing';
import type { Settings } from '../settings';
import { section } from './ini';
import { codecs } from './modules';
import { word } from './safe';
import { byAddress, defaultTrunk } from './Trunks';

/**
 * Media always passes through the switch, and goes back to wherever it came from, which is what NAT needs. A carrier ends
 * a call that sends none, so some is sent even in silence.
 */
const anyEndpoint = {
  type: 'endpoint',
  direct_media: false,
  rtp_symmetric: true,
  rtp_timeout: 600,
  rtp_keepalive: 5,
  t38_udptl: true,
  t38_udptl_ec: 'redundancy',
  t38_udptl_nat: true,
};

const anyTrunk = {
  ...anyEndpoint,
  context: 'from-trunk',
  allow: '!all,ulaw,alaw',
  // Otherwise anyone could be a trunk, by putting its name in a From header.
  identify_by: 'ip',
};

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
    transport('udp', listen.port),
    transport('tcp', listen.port),
    tls
      ? transport('tls', listen.port + 1, {
          cert_file: tls.certificate,
          priv_key_file: tls.key,
          method: 'sslv23',
        })
      : '',
    section('guessers', { type: 'acl', acl: 'guessers' }),
    // Sends a NOTIFY to a phone whose account has gone. No address is tied to it, so nothing can call in as it.
    section('default_outbound_endpoint', { type: 'endpoint', identify_by: 'ip', context: 'nowhere' }),
    section(byAddress, anyTrunk),
    trunk ? trunkSections(defaultTrunk, trunk) + sourceSections('usual', trunk.sources) : '',
    '#tryinclude accounts.conf\n',
  ].join('');
}

/** With the accounts' realm, a name that is unknown is challenged as one that is known would be. */
export function globalSection(realm: string): string {
  return section('global', {
    type: 'global',
    user_agent: 'Patchbay',
    endpoint_identifier_order: 'ip,username',
    default_realm: word(realm) || undefined,
    // By default a backlog anywhere, such as in the event log, has every new request ignored, 911 among them.
    taskprocessor_overload_trigger: 'pjsip_only',
  });
}

export function blockList(addresses: string[]): string {
  return section('guessers', { permit: '0.0.0.0/0', deny: addresses });
}

/**
 * Resellers at one carrier share its addresses, so those lead to no trunk in particular. Only a call to the very contact
 * that a trunk has registered, which `line` makes unguessable, is known to have come by it.
 */
export function trunkSections(name: string, { host, port, transport, login }: Trunk): string {
  const address = `${host}${port ? `:${port}` : ''};transport=${transport}`;
  const endpoint = {
    ...anyTrunk,
    aors: name,
    send_pai: true,
    trust_id_outbound: true,
    outbound_auth: login && name,
  };
  const registration = login && {
    type: 'registration',
    outbound_auth: name,
    server_uri: `sip:${address}`,
    client_uri: `sip:${login.username}@${host}`,
    contact_user: login.username,
    ...(name !== defaultTrunk && { line: true, endpoint: name }),
    max_retries: 1_000_000,
    forbidden_retry_interval: 300,
    fatal_retry_interval: 300,
    auth_rejection_permanent: false,
  };
  return [
    section(name, endpoint),
    section(name, { type: 'aor', contact: `sip:${address}` }),
    login ? section(name, { type: 'auth', ...login }) : '',
    registration ? section(name, registration) : '',
  ].join('');
}

/** One for each, since a name that does not resolve voids its whole section. */
export function sourceSections(name: string, sources: string[]): string {
  return sources
    .map((match, index) => section(`${name}-${index}`, { type: 'identify', endpoint: byAddress, match }))
    .join('');
}

/**
 * An account's own endpoint takes calls with and without encryption, so that 911 is never refused. A phone that insists
 * on it is rung through this one.
 */
export function encryptedEndpoint(username: string): string {
  return `_srtp-${word(username)}`;
}

export interface Account extends SipAccount {
  ha1: string;
  customer_id: string;
  /** The number to show on a call to 911. */
  e911: string | null;
  /** Its reseller's, if that has one of its own. */
  trunk: string | undefined;
}

export function accountSections(
  account: Account,
  realm: string,
  hasModule: (name: string) => boolean,
): string {
  const name = word(account.username);
  const mailboxes = account.is_enabled ? `${word(account.line_id)}@default` : undefined;
  // G.711 is always allowed, so that a port with none of these still has a codec.
  const allowed = [...account.codecs, 'PCMU', 'PCMA', ...(account.codecs.length > 0 ? [] : ['G722'])].flatMap(
    (wanted) => {
      const codec = codecs[wanted];
      return codec && hasModule(codec.module) ? [codec.name] : [];
    },
  );
  const variables = {
    PB_LINE: account.line_id,
    PB_CUSTOMER: account.customer_id,
    PB_NUMBER: account.e911,
    PB_TRUNK: account.trunk,
    PB_SRTP: account.encryption === 'required' && 'required',
  };
  const mayEncrypt = account.encryption !== 'none';
  const endpoint = {
    ...anyEndpoint,
    context: 'from-line',
    allow: ['!all', ...new Set(allowed)].join(','),
    // Listens for tones in the audio when a phone that is set to in-band offers no other way.
    dtmf_mode: 'auto',
    rewrite_contact: true,
    send_diversion: false,
    media_encryption: mayEncrypt ? 'sdes' : undefined,
    set_var: Object.entries(variables).flatMap(([key, value]) => (value ? `${key}=${word(value)}` : [])),
  };
  return [
    section(name, {
      ...endpoint,
      auth: name,
      aors: name,
      media_encryption_optimistic: mayEncrypt || undefined,
      mailboxes,
      mwi_subscribe_replaces_unsolicited: true,
    }),
    mayEncrypt
      ? section(encryptedEndpoint(name), { ...endpoint, context: 'nowhere', identify_by: 'ip' })
      : '',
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
      // An unplugged phone is then not rung, and its callers go on at once.
      qualify_frequency: 60,
      qualify_timeout: 8,
      mailboxes,
    }),
  ].join('');
}
