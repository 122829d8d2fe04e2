import { browserPorts } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from './database/Database';
import { isLoopback } from './loopback';

export interface SipServer {
  host: string;
  port: number;
}

/** Reads a host, with or without a port. */
export function parseSipServer(text: string): SipServer | undefined {
  const [, host, port = '5060'] = /^([\w.-]+)(?::(\d{1,5}))?$/.exec(text) ?? [];
  return host && Number(port) <= 65_535 ? { host, port: Number(port) } : undefined;
}

/** Where the phones of the transaction's partner register. `usual` is the default switch's address. */
export async function sipServerOf(tx: Tx, usual: SipServer): Promise<SipServer> {
  const { own } = await tx
    .selectNoFrom(sql<string | null>`own_sip_server()`.as('own'))
    .executeTakeFirstOrThrow();
  return (own && parseSipServer(own)) || usual;
}

export function browserUrlOf({ host, port }: SipServer): string {
  const { plain, tls } = browserPorts(port);
  return isLoopback({ hostname: host }) ? `ws://${host}:${plain}/ws` : `wss://${host}:${tls}/ws`;
}

/** Of every switch. */
export async function browserUrls(tx: Tx, usual: SipServer): Promise<string[]> {
  const { others } = await tx
    .selectNoFrom(sql<string[]>`sip_servers()`.as('others'))
    .executeTakeFirstOrThrow();
  return [usual, ...others.flatMap((other) => parseSipServer(other) ?? [])].map(browserUrlOf);
}
