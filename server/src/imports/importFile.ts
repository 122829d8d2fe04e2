import type { ImportKind } from '@patchbay/shared-api/rules';
import type { Transact } from '../core/database/Database';
import { notFound, Problem } from '../core/http/Problem';
import type { Upload } from '../core/http/Upload';
import type { Offload } from '../core/workers/FileWorkers';
import { TooDemanding } from '../core/workers/task';
import { importCalls } from './calls/importCalls';
import { Findings } from './Findings';
import { importRates } from './rates/importRates';
import { Run } from './Run';
import type { ImportOptions, ImportReport, RateImportOptions } from './schemas';
import type { Vaults } from './tables/Importer';
import { importTable } from './tables/importTable';

interface Request {
  file: Upload;
  options: ImportOptions & Partial<RateImportOptions>;
  partnerId: string;
  transact: Transact;
  signal: AbortSignal;
  offload: Offload;
  vaults: Vaults;
}

/** A problem document that is also the report, with its list of errors. */
class Refusal extends Problem {
  constructor(private readonly report: ImportReport) {
    const [first] = report.errors;
    const place = [first?.row && `Row ${first.row}`, first?.column].filter(Boolean).join(', ');
    super(422, `Nothing was imported. ${place && `${place}: `}${first?.message}`);
  }

  override toDocument(): object {
    return { ...super.toDocument(), ...this.report };
  }
}

/** Imports all of a file or none of it. A dry run reports its errors; any other run is refused for them. */
export async function importFile(kind: ImportKind, request: Request): Promise<ImportReport> {
  const { file, options, partnerId, transact, signal, offload, vaults } = request;
  const findings = new Findings();
  const run = await Run.begin(transact, kind, options, signal);
  const chunks = file[Symbol.asyncIterator]();
  try {
    const job = { chunks, offload, run, findings };
    if (kind === 'calls')
      await importCalls({
        ...job,
        partnerId,
        times: { tz: options.tz, dates: options.dates },
        progress: () => file.progress,
      });
    else if (kind === 'rates') {
      const { rate_deck_id } = options;
      if (!rate_deck_id) throw notFound('rate deck');
      await importRates({
        ...job,
        transact,
        options: { ...options, rate_deck_id },
        progress: () => file.progress,
      });
    } else
      await importTable(kind, {
        ...job,
        columns: options.columns,
        isUpdating: options.update ?? false,
        vaults,
      });
  } catch (error) {
    if (!(error instanceof TooDemanding)) throw error;
    findings.fail({ row: null, column: null, message: error.message });
  } finally {
    // Lets the rest of a refused file through. It is not waited for, since the sender may be slow.
    void chunks.return(undefined);
    await run.end();
  }
  if (findings.hasErrors && !run.isDry) throw new Refusal(findings.report());
  return findings.report();
}
