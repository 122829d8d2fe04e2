import {
  importCalls,
  importCustomers,
  importDevices,
  importNumbers,
  importSeats,
  importTaxRates,
  type ImportReport,
} from '@patchbay/shared-api';
import type { ImportKind } from '@patchbay/shared-api/rules';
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
  /** The user's own choice of a field for each column. */
  columns?: string[];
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

export function useImport(kind: ImportKind): Importing {
  const [outcome, setOutcome] = useState<Outcome>();
  const [reference, setReference] = useState<string>();
  const writing = useMutation(mutations[kind]);
  const checking = useMutation({ ...mutations[kind], meta: { writes: [] } });

  const send = async (source: Source, isWritten: boolean): Promise<void> => {
    const { file: body, tz, columns } = source;
    const name = crypto.getRandomValues(new Uint32Array(2)).join('-');
    setReference(name);
    try {
      const request = { body, tz, columns, reference: name, dry_run: !isWritten };
      setOutcome({ source, isWritten, report: await (isWritten ? writing : checking).mutateAsync(request) });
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
