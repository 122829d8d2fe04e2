import {
  importCalls,
  importCustomers,
  importDevices,
  importNumbers,
  importRates,
  importSeats,
  importTaxRates,
  type ImportReport,
} from '@patchbay/shared-api';
import type { DateOrder, ImportKind } from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';

const mutations = {
  customers: importCustomers,
  seats: importSeats,
  numbers: importNumbers,
  devices: importDevices,
  tax_rates: importTaxRates,
  calls: importCalls,
};

export interface Source {
  file: File;
  tz: string | undefined;
  dates: DateOrder | undefined;
  /** The day from which rates without a date are in effect. */
  effective_from?: string;
  /** The user's own choice of a field for each column. */
  columns?: string[];
  /** Whether rows that differ from what is here are applied. */
  update?: boolean;
}

export interface Outcome {
  source: Source;
  report: ImportReport;
  isWritten: boolean;
}

export interface Importing {
  outcome: Outcome | undefined;
  /** While a file is being checked or imported, the name by which the server reports its progress. */
  reference: string | undefined;
  preview: (source: Source) => Promise<void>;
  write: (source: Source) => Promise<void>;
}

type Request = Omit<Source, 'file'> & { body: File; reference: string; dry_run: boolean };

export function useImport(kind: ImportKind, rateDeckId = ''): Importing {
  const [outcome, setOutcome] = useState<Outcome>();
  const [reference, setReference] = useState<string>();
  const { meta } = kind === 'rates' ? importRates : mutations[kind];
  const mutationFn = (request: Request): Promise<ImportReport> =>
    kind === 'rates'
      ? importRates.mutationFn({ ...request, rate_deck_id: rateDeckId })
      : mutations[kind].mutationFn(request);
  const writing = useMutation({ mutationFn, meta });
  const checking = useMutation({ mutationFn, meta: { writes: [] } });

  const send = async (source: Source, isWritten: boolean): Promise<void> => {
    const { file: body, ...options } = source;
    const name = crypto.getRandomValues(new Uint32Array(2)).join('-');
    setReference(name);
    try {
      const request = { body, ...options, reference: name, dry_run: !isWritten };
      setOutcome({ source, isWritten, report: await (isWritten ? writing : checking).mutateAsync(request) });
    } catch (error) {
      // The preview was of a file that is no longer there to import.
      if (error instanceof ApiError && 'file' in error.fields) setOutcome(undefined);
      throw error;
    } finally {
      setReference(undefined);
    }
  };
  return {
    outcome,
    reference,
    preview: (source) => send(source, false),
    write: (source) => send(source, true),
  };
}
