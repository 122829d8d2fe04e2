import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { readIfThere, writeWhole } from '../files';

/** How the agent and Asterisk find each other on loopback. It is kept, so that a new agent finds a running Asterisk. */
export interface Links {
  /** Begins each call's id, so that two switches never share one. */
  name: string;
  secret: string;
  managerPort: number;
  agentPort: number;
}

export async function readLinks(folder: string): Promise<Links> {
  const file = join(folder, 'links.json');
  const kept = readIfThere(file);
  if (kept) return JSON.parse(kept);

  // Asterisk's usual ports, where they are free. The system hands out only higher ones by chance.
  const links = {
    name: randomBytes(4).toString('hex'),
    secret: randomBytes(16).toString('hex'),
    managerPort: await firstFreePort(5038),
    agentPort: await firstFreePort(4573),
  };
  writeWhole(file, JSON.stringify(links));
  return links;
}

async function firstFreePort(port: number): Promise<number> {
  const probe = createServer().listen(port, '127.0.0.1');
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (Object(error).code === 'EADDRINUSE') return firstFreePort(port + 1);
    throw error;
  }
  await once(probe.close(), 'close');
  return port;
}
