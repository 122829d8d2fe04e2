import { Type, type Static, type TObject } from 'typebox';
import type { Reader } from '../database/Reader';
import type { Download } from '../http/Download';
import { object, oneOf } from '../schema';
import { exportCsv } from './exportCsv';
import { list, narrowed, ofOwnCustomer, type Filters } from './read';
import type { Resource } from './resource';
import { listQuery, type ListQuery, type Page } from './schemas';

const format = Type.Optional(
  oneOf(['json', 'csv'], { description: '`csv` streams every matching row, unpaged' }),
);

export function exportableQuery(resource: Resource): ReturnType<typeof listQuery> {
  return object({ ...listQuery(resource).properties, format });
}

/** A page of a list, or all of it as CSV. `within` gives the filters that the caller cannot widen. */
export function listOrExport<Schema extends TObject>(
  reader: Reader,
  resource: Resource<Schema>,
  { format, ...asked }: ListQuery & { format?: unknown },
  within: Filters<TObject>,
): Promise<Download | Page<Static<Schema>>> {
  const query = ofOwnCustomer(reader, resource, narrowed(asked, within));
  return format === 'csv' ? exportCsv(reader, resource, query) : list(reader, resource, query);
}
