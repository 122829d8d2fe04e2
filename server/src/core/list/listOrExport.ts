import { Type, type Static, type TObject } from 'typebox';
import type { Reader } from '../database/Reader';
import type { Scope } from '../database/scope';
import type { Download } from '../http/Download';
import { forbidden } from '../http/Problem';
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
  refuseGuarded(reader.scope, resource, asked);
  const query = ofOwnCustomer(reader, resource, narrowed(asked, within));
  return format === 'csv' ? exportCsv(reader, resource, query) : list(reader, resource, query);
}

/** A filter or a sort would give away a field that the caller may not read. */
export function refuseGuarded(scope: Scope | null, { guarded = {} }: Resource, query: ListQuery): void {
  const named = [...Object.keys(query), ...(query.sort?.match(/\w+/g) ?? [])];
  for (const [field, permission] of Object.entries(guarded)) {
    if (named.includes(field) && scope?.permissions?.includes(permission) === false)
      throw forbidden(`This needs the permission ${permission}, which your role lacks.`);
  }
}
