import { existsSync, readFileSync } from 'node:fs';
import { isIPv4 } from 'node:net';
import { join, resolve } from 'node:path';
import { isTrunkSource, parseTrunk, type Trunk } from '@patchbay/shared-routing';
import { SwitchError } from './SwitchError';

export interface Settings {
  portalUrl: string;
  token: string;
  /** Where the configuration, the event log and undelivered media are kept. */
  folder: string;
  /** A folder that Asterisk was unpacked into. Without it, the one on PATH runs. */
  asteriskRoot: string | undefined;
  listen: { host: string; port: number };
  /** The address that the outside sees, behind NAT. */
  publicIp: string | undefined;
  tls: { certificate: string; key: string } | undefined;
  /** For the resellers that have none of their own. */
  trunk: Trunk | undefined;
}

type Environment = Record<string, string | undefined>;

export function readSettings(env: Environment): Settings {
  const dataDir = resolve(env.PATCHBAY_DATA_DIR || '.patchbay');
  const folder = join(dataDir, 'switch');
  if (!/^[\w./@+-]+$/.test(folder))
    throw new SwitchError(
      `Asterisk cannot work in ${folder}. Set PATCHBAY_DATA_DIR to a path without spaces or symbols.`,
    );

  const publicIp = env.PATCHBAY_SIP_PUBLIC_IP || undefined;
  if (publicIp && !isIPv4(publicIp)) throw new SwitchError('PATCHBAY_SIP_PUBLIC_IP must be an IPv4 address.');
  return {
    ...portalOf(env, dataDir),
    folder,
    asteriskRoot: env.PATCHBAY_ASTERISK_ROOT ? resolve(env.PATCHBAY_ASTERISK_ROOT) : undefined,
    listen: listenOn(env.PATCHBAY_SIP_LISTEN || '127.0.0.1'),
    publicIp,
    tls: tlsOf(env),
    trunk: env.PATCHBAY_TRUNK ? trunkOf(env.PATCHBAY_TRUNK, env.PATCHBAY_TRUNK_SOURCES) : undefined,
  };
}

/** Beside the portal, its data folder says where it is and what it expects. */
function portalOf(env: Environment, dataDir: string): Pick<Settings, 'portalUrl' | 'token'> {
  const kept = (name: string): string | undefined =>
    existsSync(join(dataDir, name)) ? readFileSync(join(dataDir, name), 'utf8').trim() : undefined;
  const portalUrl = env.PATCHBAY_URL || kept('address');
  if (!portalUrl || !/^https?:\/\//.test(portalUrl) || !URL.canParse(portalUrl))
    throw new SwitchError("Set PATCHBAY_URL to the portal's http:// or https:// address.");
  const token = env.PATCHBAY_SWITCH_TOKEN || kept('switch-token');
  if (!token) throw new SwitchError("Set PATCHBAY_SWITCH_TOKEN to the portal's.");
  return { portalUrl: portalUrl.replace(/\/+$/, ''), token };
}

/** Short of the highest, since TLS and browsers take the next three. */
function isPort(port: number): boolean {
  return port > 0 && port < 65533;
}

function listenOn(address: string): Settings['listen'] {
  const [, host = '', port = '5060'] = /^([^:]*)(?::(\d+))?$/.exec(address) ?? [];
  if (isIPv4(host) && isPort(Number(port))) return { host, port: Number(port) };
  throw new SwitchError(
    'PATCHBAY_SIP_LISTEN must be an IPv4 address, with or without a port, such as 0.0.0.0:5060.',
  );
}

function tlsOf({
  PATCHBAY_SIP_TLS_CERT: certificate,
  PATCHBAY_SIP_TLS_KEY: key,
}: Environment): Settings['tls'] {
  if (!certificate && !key) return undefined;
  if (certificate && key && existsSync(certificate) && existsSync(key))
    return { certificate: resolve(certificate), key: resolve(key) };
  throw new SwitchError('PATCHBAY_SIP_TLS_CERT and PATCHBAY_SIP_TLS_KEY must both name files.');
}

function trunkOf(uri: string, otherSources = ''): Trunk {
  const sources = otherSources.split(/[\s,]+/).filter(Boolean);
  const trunk = parseTrunk(uri, sources);
  if (!trunk) throw new SwitchError('PATCHBAY_TRUNK must look like sip:user:password@sip.carrier.example.');
  if (!sources.every(isTrunkSource))
    throw new SwitchError(
      'PATCHBAY_TRUNK_SOURCES must be hosts or networks, such as 192.0.2.0/24, with commas between.',
    );
  return trunk;
}
