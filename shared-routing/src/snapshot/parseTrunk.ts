import type { Trunk } from './documents';

const trunkPattern = /^sip:(?:([\w.+-]+):([!-~]+)@)?([\w.-]+)(?::([1-9]\d{0,4}))?(?:;transport=(udp|tcp))?$/;

/** Reads an address such as `sip:user:password@host:5060`. The host is always one of the sources. */
export function parseTrunk(uri: string, otherSources: string[] = []): Trunk | undefined {
  const [, username, password, host, port, transport] = trunkPattern.exec(uri) ?? [];
  if (!host || Number(port) > 65_535) return undefined;
  return {
    host,
    ...(port && { port: Number(port) }),
    transport: transport === 'tcp' ? 'tcp' : 'udp',
    ...(username && password && { login: { username, password } }),
    sources: [host, ...otherSources],
  };
}

/** A host, or a network such as 192.0.2.0/24. Its calls need no password, so none is larger than a /8. */
export function isTrunkSource(text: string): boolean {
  return /^[\w.-]+(\/([89]|[12]\d|3[0-2]))?$/.test(text);
}
