// What writes take, with the summaries that they keep, and how long the largest of them hold others up.
import { atLeast, inSeconds, under, type Figure } from '../report';
import { median } from '../statistics';
import type { Installation } from './installation';
import type { Call } from './Server';
import { clients, Writer } from './Writer';

const [warmUpSeconds, roundSeconds, rounds] = [20, 4, 5];

export async function measureWrites(current: Installation, released: Installation): Promise<Figure[]> {
  const [ours, theirs] = [await Writer.on(current), await Writer.on(released)];
  return [...(await renames(ours, theirs)), ...(await bulkWrites(ours, theirs))];
}

async function renames(current: Writer, released: Writer): Promise<Figure[]> {
  for (const writer of [current, released]) await writer.renameRate(warmUpSeconds);
  const rates: Record<'bare' | 'current' | 'released', number>[] = [];
  for (let round = 0; round < rounds; round++) {
    rates.push({
      bare: await current.withoutSummaries(() => current.renameRate(roundSeconds)),
      current: await current.renameRate(roundSeconds),
      released: await released.renameRate(roundSeconds),
    });
  }
  console.log(`\nRenames a second in each round, from ${clients} clients:`);
  console.table(rates);
  return [
    atLeast('Renames a second, against 0.1.0', median(rates.map((rate) => rate.current / rate.released)), 4),
    atLeast(
      'Renames a second, against no summaries',
      median(rates.map((rate) => rate.current / rate.bare)),
      0.6,
    ),
  ];
}

async function bulkWrites(current: Writer, released: Writer): Promise<Figure[]> {
  const works: Record<string, (writer: Writer) => Promise<Call> | Call> = {
    'a plan is renamed': (writer) => writer.renamePlan(),
    'every phone goes offline': (writer) => writer.report(0),
    [`${current.usernames.length} phones come online`]: (writer) => writer.report(Infinity),
  };
  const figures: Figure[] = [];
  for (const [name, work] of Object.entries(works)) {
    const [now, then] = [
      await current.beside(await work(current)),
      await released.beside(await work(released)),
    ];
    figures.push(under(`Slowest edit while ${name}`, now.slowestEdit, 1000), {
      name: 'The request; until the lists show it',
      measured: `${inSeconds(now.answered)}; ${inSeconds(now.shown)}. 0.1.0: ${inSeconds(then.answered)}, with a slowest edit of ${inSeconds(then.slowestEdit)}`,
    });
  }

  const then = await released.server.time(released.report(Infinity, 1));
  const whole = await current.server.time(current.report(Infinity, 1));
  const changes = await current.server.time(current.renewals(2));
  return [
    ...figures,
    atLeast('Speed of 1,000 renewals, as each agent reports them, against 0.1.0', then / changes, 10),
    {
      name: 'As changes; in the whole list',
      measured: `${inSeconds(changes)}; ${inSeconds(whole)}. 0.1.0: ${inSeconds(then)}`,
    },
  ];
}
