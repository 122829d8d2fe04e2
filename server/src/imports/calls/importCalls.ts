import { sql } from 'kysely';
import { stageRecords } from '../../calls/intake';
import type { CallRecord } from '../../calls/records';
import { recordAction } from '../../core/audit/recordAction';
import type { Tx } from '../../core/database/Database';
import type { Offload } from '../../core/workers/FileWorkers';
import type { Findings } from '../Findings';
import type { Run } from '../Run';
import { discardSome } from '../sweep';
import { importTasks } from '../tasks';
import { extensionsAmong, holdingsOf } from './holders';
import { matchCall, whyUnmatched } from './matchCall';
import type { ReadCall } from './readCallFile';
import type { Times } from './readCalls';

interface CallsJob {
  chunks: AsyncIterator<Buffer>;
  offload: Offload;
  run: Run;
  findings: Findings;
  partnerId: string;
  times: Times;
  progress: () => number;
}

/** Writes the calls as they arrive, hidden, and shows them once the whole file has proved sound. */
export async function importCalls(job: CallsJob): Promise<void> {
  const { chunks, offload, run, findings, partnerId, times, progress } = job;
  // What a failed import left would pass for calls that are here already.
  while (!run.isDry && (await run.step(0, discardSome)));

  for await (const { calls, found } of offload.stream(importTasks.calls, { partnerId, ...times }, chunks)) {
    findings.takeOver(found);
    await run.step(progress(), (tx) => takeBatch(tx, calls, job));
    if (findings.isFull) break;
  }
  if (run.isDry || findings.hasErrors) return;

  await run.finish(async (tx) => {
    await recordAction(tx, { action: 'import', resource: 'calls', resource_id: run.id, customer_id: null });
    return findings.counts;
  });
}

async function takeBatch(tx: Tx, calls: ReadCall[], { run, findings }: CallsJob): Promise<void> {
  const mentioned = calls.flatMap(({ numbers, exported }) => [numbers.from, numbers.to, exported?.number]);
  const ends = [...new Set(mentioned.flatMap((number) => number || []))];
  const known = { holdings: await holdingsOf(tx, ends), extensions: await extensionsAmong(tx, ends) };
  const logged = await loggedAmong(tx, calls);
  const [firsts, seconds]: [CallRecord[], CallRecord[]] = [[], []];

  for (const call of calls) {
    const { row, story, numbers } = call;
    const { records, customer_name } = matchCall(call, call, known);
    const [first, second] = records;
    findings.show(row, () => ({
      start_time: story.start_time.toISOString(),
      from_number: numbers.from ?? '',
      to_number: numbers.to,
      direction: first?.direction ?? '',
      result: first?.result ?? story.result,
      duration: String(story.duration),
      customer_name: customer_name ?? '',
    }));
    if (!first) {
      findings.skip(row, whyUnmatched(numbers, known));
    } else if (logged.has(story.call_id) || logged.has(call.exported?.switch_call_id)) {
      findings.mark(row, 'existing');
      findings.counts.existing += 1;
    } else {
      logged.add(story.call_id);
      firsts.push(first);
      if (second) seconds.push(second);
      if (!first.customer_id)
        findings.note('No customer had the number then, so only staff see the call.', row);
    }
  }

  const isWriting = !run.isDry && !findings.hasErrors;
  const created = isWriting ? await stageRecords(tx, run.id, firsts) : firsts.length;
  if (isWriting) await stageRecords(tx, run.id, seconds);
  findings.counts.created += created;
  findings.counts.existing += firsts.length - created;
}

async function loggedAmong(tx: Tx, calls: ReadCall[]): Promise<Set<string | undefined>> {
  const ids = calls.flatMap(({ story, exported }) => [
    story.call_id,
    ...(exported ? [exported.switch_call_id] : []),
  ]);
  // The offset keeps this a look-up for each id. Statistics lag behind an import, and would suggest a scan.
  const { rows } = await sql<{ wanted: string }>`
    select wanted from unnest(${ids}::text[]) as wanted
     where exists (select from calls where switch_call_id = wanted offset 0)`.execute(tx);
  return new Set(rows.map(({ wanted }) => wanted));
}
