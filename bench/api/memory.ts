// Whether a server's memory stays flat under a steady load of every kind of request.
import { atMost, type Figure } from '../report';
import { median, rounded } from '../statistics';
import type { Installation } from './installation';
import { probesOf, type Probe } from './probes';
import type { Call } from './Server';

const clients = 8;
const [periods, samplesEach] = [10, 12];
const mostGrowth = 1.1;

interface Memory {
  resident: number;
  heap: number;
}

export async function measureMemory(installation: Installation, minutes: number): Promise<Figure[]> {
  const probes = await probesOf(installation);
  let sent = 0;
  const nextCall = (): Call => {
    const round = Math.floor(++sent / probes.length);
    const call = (probes[sent % probes.length] as Probe).call(round);
    // Many sizes of page, so that whatever is kept for each distinct request would show.
    return call.path.includes('sort=') ? { ...call, path: `${call.path}&limit=${1 + (round % 100)}` } : call;
  };

  const table: (Memory & { requests: number })[] = [];
  for (let period = 0; period < periods; period++) {
    const samples: Memory[] = [];
    while (samples.length < samplesEach) {
      await installation.server.load(nextCall, clients, (minutes * 60) / periods / samplesEach);
      samples.push(await memoryOf(installation));
    }
    const resident = median(samples.map((sample) => sample.resident));
    // The least is the nearest to what survives a collection.
    table.push({ requests: sent, resident, heap: Math.min(...samples.map(({ heap }) => heap)) });
  }
  console.log(`\nThe server's memory in megabytes, in each tenth of ${minutes} minutes:`);
  console.table(table);

  // In the first period it is still compiling its code and opening connections.
  const resident = table.map((period) => period.resident);
  const growth = Math.max(...resident.slice(-3)) / Math.max(...resident.slice(1, 4));
  return [
    atMost(`Server memory at the end of ${minutes} minutes of load, against the start`, growth, mostGrowth),
  ];
}

async function memoryOf({ server, tokens }: Installation): Promise<Memory> {
  const report = String(await server.send({ path: '/metrics', token: tokens.operator }));
  const megabytes = (metric: string): number =>
    rounded(Number(new RegExp(`^${metric} (.+)`, 'm').exec(report)?.[1]) / 1e6, 0);
  return {
    resident: megabytes('process_resident_memory_bytes'),
    heap: megabytes('nodejs_heap_size_used_bytes'),
  };
}
