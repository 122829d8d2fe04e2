import { Type, type Static, type TObject } from 'typebox';
import type { Transact, Tx } from '../database/Database';
import type { Download } from '../http/Download';
import { object, oneOf } from '../schema';
import { exportCsv } from './exportCsv';
import { list, narrowed, type Filters } from './read';
import type { Resource } from './resource';
import { listQuery, type ListQuery, type Page } from './schemas';

const format = Type.Optional(
  oneOf(['json', 'csv'], { description: '`csv` streams every matching row, unpaged' }),
);

export function exportableQuery(resource: Resource): ReturnType<typeof listQuery> {
  return object({ ...listQuery(resource).properties, format });
}

/** A page of a list, or all of it as CSV. `within` gives the filters that the caller cannot widen, or refuses. */
export async function listOrExport<Schema extends TObject>(
  transact: Transact,
  resource: Resource<Schema>,
  { format, ...asked }: ListQuery & { format?: unknown },
  within: (tx: Tx) => Promise<Filters<TObject>>,
): Promise<Download | Page<Static<Schema>>> {
  if (format === 'csv') return exportCsv(transact, resource, narrowed(asked, await transact(within)));
  return transact(async (tx) => list(tx, resource, narrowed(asked, await within(tx))));
}
