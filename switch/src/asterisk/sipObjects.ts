// What Asterisk is told of each account and trunk.
import { handlingOf, type Handling, type SipAccount, type Trunk } from '@patchbay/shared-routing';
import { browserEndpoint } from './browsers';
import type { Value } from './ini';
import { codecs } from './modules';
import { lampContext } from './officeNames';
import { contactsOf, word } from './safe';

export interface SipObject {
  type: 'endpoint' | 'aor' | 'auth';
  name: string;
  fields: Record<string, Value>;
}

/** A carrier ends a call that sends no audio, so some is sent even in silence. */
const anyEndpoint = { rtp_timeout: 600, rtp_keepalive: 5, t38_udptl_ec: 'redundancy' };

export const anyTrunk = {
  ...anyEndpoint,
  // Only a call with a line that bypasses the switch has the features that let it.
  direct_media: true,
  rtp_symmetric: true,
  t38_udptl: true,
  t38_udptl_nat: true,
  context: 'from-trunk',
  allow_transfer: false,
  allow: '!all,ulaw,alaw',
  // Otherwise anyone could be a trunk, by putting its name in a From header.
  identify_by: 'ip',
};

export function addressOf({ host, port, transport }: Trunk): string {
  return `sip:${host}${port ? `:${port}` : ''};transport=${transport}`;
}

export function trunkObjects(name: string, trunk: Trunk): SipObject[] {
  const { login } = trunk;
  const endpoint = {
    ...anyTrunk,
    aors: name,
    send_pai: true,
    trust_id_outbound: true,
    outbound_auth: login && name,
  };
  return [
    ...(login ? [{ type: 'auth', name, fields: login } as const] : []),
    { type: 'aor', name, fields: { contact: addressOf(trunk) } },
    { type: 'endpoint', name, fields: endpoint },
  ];
}

/**
 * An account's own endpoint takes calls with and without encryption, so that 911 is never refused, and has the settings
 * for outgoing faxes. A phone that must be rung otherwise is rung through this one.
 */
export function ringingEndpoint(username: string): string {
  return `_ring-${word(username)}`;
}

function differsInT38({ fax }: Handling): boolean {
  return fax.incoming.allowsT38 !== fax.outgoing.allowsT38;
}

/** A browser can be reached only over the connection that it has made, whatever its line's settings are. */
export function handlingAt({ encryption }: SipAccount, line: Parameters<typeof handlingOf>[0]): Handling {
  const handling = handlingOf(line);
  if (encryption !== 'webrtc') return handling;
  const fax = { ...handling.fax, incoming: handling.fax.outgoing };
  return {
    ...handling,
    rewritesContact: true,
    followsAudio: true,
    bypassesSwitch: false,
    isPinged: true,
    expires: null,
    fax,
  };
}

/** It is there before a phone comes to insist on encryption. */
export function hasRingingEndpoint({ encryption }: SipAccount, handling: Handling): boolean {
  return encryption !== 'webrtc' && (encryption !== 'none' || differsInT38(handling));
}

/** What to dial to ring an account, of the contacts that Asterisk lists for it. */
export function addressesToRing(account: SipAccount, handling: Handling, listed: string): string {
  const { encryption, username } = account;
  const endpoint =
    encryption === 'required' || differsInT38(handling) ? ringingEndpoint(username) : word(username);
  return contactsOf(word(username), listed, { endpoint, rewritesContact: handling.rewritesContact });
}

export interface Account extends SipAccount {
  ha1: string;
  customer_id: string;
  handling: Handling;
  /** What those whom it holds hear. */
  music: string;
  /** The lines of the shared mailboxes that its lamp shows too. */
  shared: string[];
  /** The number to show on a call to 911. */
  e911: string | null;
  /** The endpoint of its reseller's trunk. */
  trunk: string;
}

export function accountObjects(
  account: Account,
  realm: string,
  hasModule: (name: string) => boolean,
): SipObject[] {
  const { line_id, customer_id, e911, trunk, encryption, handling } = account;
  const name = word(account.username);
  const mailboxes = account.is_enabled
    ? [line_id, ...account.shared].map((id) => `${word(id)}@default`).join()
    : undefined;
  // G.711 is always allowed, so that a port with none of these still has a codec.
  const allowed = [...account.codecs, 'PCMU', 'PCMA', ...(account.codecs.length > 0 ? [] : ['G722'])].flatMap(
    (wanted) => {
      const codec = codecs[wanted];
      return codec && hasModule(codec.module) ? [codec.name] : [];
    },
  );
  const mayEncrypt = encryption !== 'none';
  const endpoint = {
    ...anyEndpoint,
    context: 'from-line',
    allow: ['!all', ...new Set(allowed)].join(','),
    // Listens for tones in the audio when a phone that is set to in-band offers no other way.
    dtmf_mode: 'auto',
    rewrite_contact: handling.rewritesContact,
    rtp_symmetric: handling.followsAudio,
    t38_udptl_nat: handling.followsAudio,
    direct_media: handling.bypassesSwitch,
    send_diversion: false,
    moh_suggest: account.music,
    // The phone is free at once, and is rung if its transfer fails.
    refer_blind_progress: false,
    media_encryption: mayEncrypt ? 'sdes' : undefined,
    set_var: `PB_ACCOUNT=${[line_id, customer_id, e911 ?? '', trunk, encryption].map(word).join()}`,
  };
  const own = {
    auth: name,
    aors: name,
    t38_udptl: handling.fax.outgoing.allowsT38,
    subscribe_context: account.is_enabled ? lampContext(customer_id) : 'nowhere',
    mailboxes,
    mwi_subscribe_replaces_unsolicited: true,
  };
  const aor = {
    max_contacts: 5,
    remove_existing: true,
    minimum_expiration: handling.expires ?? undefined,
    default_expiration: handling.expires ?? undefined,
    maximum_expiration: handling.expires ?? 86_400,
    // An unplugged phone is then not rung, and its callers go on at once.
    qualify_frequency: handling.isPinged ? 60 : 0,
    qualify_timeout: 8,
    mailboxes,
  };
  const forRinging = {
    ...endpoint,
    context: 'nowhere',
    identify_by: 'ip',
    t38_udptl: handling.fax.incoming.allowsT38,
    media_encryption_optimistic: encryption === 'offered' && differsInT38(handling),
  };
  return [
    {
      type: 'auth',
      name,
      fields: { username: name, realm: word(realm), password_digest: `MD5:${word(account.ha1)}` },
    },
    { type: 'aor', name, fields: aor },
    ...(hasRingingEndpoint(account, handling)
      ? [{ type: 'endpoint', name: ringingEndpoint(name), fields: forRinging } as const]
      : []),
    {
      type: 'endpoint',
      name,
      fields: {
        ...endpoint,
        ...own,
        media_encryption_optimistic: mayEncrypt,
        ...(encryption === 'webrtc' && browserEndpoint),
      },
    },
  ];
}
