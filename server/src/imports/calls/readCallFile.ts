import { readSheet } from '../files/readSheet';
import { garbled } from '../tables/Cells';
import { Findings, type Gathered } from '../Findings';
import { tell, type Told } from './matchCall';
import { oneRowACall } from './oneRowACall';
import { readCalls, type CallRow, type Times } from './readCalls';

/** Small enough that other requests hardly notice its transaction, even on the embedded database. */
const callsPerBatch = 2000;

export type ReadCall = CallRow & Told;

interface Batch {
  calls: ReadCall[];
  /** Since the batch before. */
  found: Gathered;
}

/** The calls of a file, in batches, as it arrives. It runs in a worker. */
export async function* readCallFile(
  { partnerId, ...times }: Times & { partnerId: string },
  file: AsyncIterable<Buffer>,
): AsyncIterable<Batch> {
  const findings = new Findings();
  const calls: ReadCall[] = [];
  try {
    const sheet = await readSheet(file);
    for (const notice of sheet.notices) findings.note(notice);
    for await (const call of oneRowACall(readCalls(sheet, times, findings), findings)) {
      // A switch writes each name as it came, and a name is not worth refusing a call for.
      if (garbled.test(call.from_name)) {
        findings.note("The caller's name is not in the file's encoding, so it is left out.", call.row);
        call.from_name = '';
      }
      if (calls.push({ ...call, ...tell(call, partnerId) }) === callsPerBatch)
        yield { calls: calls.splice(0), found: findings.handOver() };
    }
  } catch (error) {
    findings.failIfUnreadable(error);
  }
  yield { calls, found: findings.handOver() };
}
