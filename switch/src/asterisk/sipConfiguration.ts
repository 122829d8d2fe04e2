import type { Trunk } from '@patchbay/shared-routing';
import type { Settings } from '../settings';
import { section } from './ini';
import { word } from './safe';
import { addressOf, anyTrunk, trunkObjects } from './sipObjects';
import { byAddress, defaultTrunk } from './Trunks';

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
    // Asterisk's own web server listens for it.
    section('_browsers', { type: 'transport', protocol: 'wss', bind: listen.host, ...behindNat }),
    section('guessers', { type: 'acl', acl: 'guessers' }),
    // Sends a NOTIFY to a phone whose account has gone. No address is tied to it, so nothing can call in as it.
    section('default_outbound_endpoint', { type: 'endpoint', identify_by: 'ip', context: 'nowhere' }),
    section(byAddress, { type: 'endpoint', ...anyTrunk }),
    trunk ? usualTrunkSections(trunk) : '',
    '#tryinclude realm.conf\n#tryinclude trunks.conf\n',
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
export function registrationSection(name: string, trunk: Trunk): string {
  const { host, login } = trunk;
  if (!login) return '';
  return section(name, {
    type: 'registration',
    outbound_auth: name,
    server_uri: addressOf(trunk),
    client_uri: `sip:${login.username}@${host}`,
    contact_user: login.username,
    ...(name !== defaultTrunk && { line: true, endpoint: name }),
    max_retries: 1_000_000,
    forbidden_retry_interval: 300,
    fatal_retry_interval: 300,
    auth_rejection_permanent: false,
  });
}

function usualTrunkSections(trunk: Trunk): string {
  const objects = trunkObjects(defaultTrunk, trunk).map(({ type, name, fields }) =>
    section(name, { type, ...fields }),
  );
  return [...objects, registrationSection(defaultTrunk, trunk), sourceSections('usual', trunk.sources)].join(
    '',
  );
}

/** One for each, since a name that does not resolve voids its whole section. */
export function sourceSections(name: string, sources: string[]): string {
  return sources
    .map((match, index) => section(`${name}-${index}`, { type: 'identify', endpoint: byAddress, match }))
    .join('');
}
