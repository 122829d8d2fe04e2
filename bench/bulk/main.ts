// Times the demo's first start, large imports and a large export on the embedded database, beside 0.1.0.
import { importLimits } from '@patchbay/shared-api/rules';
import { atLeast, atMost, inSeconds, printFigures, under, type Figure } from '../report';
import { current, released, type Version } from '../versions';
import { Demo, type Work } from './Demo';
import { customersCsv, masterCsv, seatsCsv, startOf } from './sampleFiles';

const [longestWaitMs, mostGrowth] = [2000, 1.5];
const parts = { tables, calls };
const named = process.argv.slice(2);

async function tables(): Promise<Figure[]> {
  const measure = (version: Version) =>
    Demo.use(version, async (demo) => ({
      firstStartMs: demo.firstStartMs,
      customers: await demo.import('customers', customersCsv(10_000)),
      seats: await demo.import('seats', seatsCsv(1000)),
    }));
  const [now, then] = [await measure(current), await measure(released())];
  const mostSeats = await Demo.use(current, async (demo) => {
    await demo.import('customers', customersCsv(importLimits.seats.rows / 25));
    return demo.import('seats', seatsCsv(importLimits.seats.rows));
  });
  console.table({
    Customers: now.customers,
    'Customers, 0.1.0': then.customers,
    Seats: now.seats,
    'Seats, 0.1.0': then.seats,
    'The most seats': mostSeats,
  });
  return [
    atLeast("Speed of the demo's first start, against 0.1.0", then.firstStartMs / now.firstStartMs, 3),
    { name: 'Now; 0.1.0', measured: `${inSeconds(now.firstStartMs)}; ${inSeconds(then.firstStartMs)}` },
    ...importFigures('10,000 customers', now.customers, then.customers, 4),
    ...importFigures('1,000 seats', now.seats, then.seats, 10),
  ];
}

async function calls(): Promise<Figure[]> {
  const importCalls = async (demo: Demo, rows: number): Promise<Work> => {
    const own = await demo.list<{ number: string }>('phone_numbers?usage=primary_number&limit=200');
    return demo.import(
      'calls?tz=UTC',
      masterCsv(
        rows,
        own.map(({ number }) => number),
      ),
    );
  };
  const measure = (rows: number) =>
    Demo.use(current, async (demo) => ({
      imported: await importCalls(demo, rows),
      exported: await demo.export(`cdr?format=csv&start_time=lt:${startOf(rows / 2).toISOString()}`),
    }));
  const [tenth, whole] = [await measure(100_000), await measure(1_000_000)];
  const then = await Demo.use(released(), (demo) => importCalls(demo, 1_000_000));
  console.table({
    'Import, a tenth': tenth.imported,
    Import: whole.imported,
    'Import, 0.1.0': then,
    'Export, a tenth': tenth.exported,
    Export: whole.exported,
  });
  return [
    ...importFigures('a million calls', whole.imported, then, 3),
    atMost(
      'Peak memory of an import of ten times the calls',
      whole.imported.peakMb / tenth.imported.peakMb,
      mostGrowth,
    ),
    atMost(
      'Peak memory of an export of ten times the calls',
      whole.exported.peakMb / tenth.exported.peakMb,
      mostGrowth,
    ),
    under('Slowest read during that export', whole.exported.slowestReadMs, longestWaitMs),
  ];
}

function importFigures(name: string, now: Work, then: Work, timesFaster: number): Figure[] {
  return [
    atLeast(`Speed of importing ${name}, against 0.1.0`, then.ms / now.ms, timesFaster),
    under('Slowest read meanwhile', now.slowestReadMs, longestWaitMs),
  ];
}

const figures: Figure[] = [];
for (const [name, measure] of Object.entries(parts))
  if (named.length === 0 || named.includes(name)) figures.push(...(await measure()));
printFigures(figures);
