import { sql } from 'kysely';
import type { Tx } from './database/Database';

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
