import { importKinds, importLimits, type ImportKind, type Permission } from '@patchbay/shared-api/rules';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { route, type Route } from '../core/http/route';
import { upload } from '../core/http/Upload';
import { listRoute } from '../core/list/routes';
import { object, oneOf } from '../core/schema';
import { undoRoutes } from './calls/undo';
import { importFile } from './importFile';
import { importers } from './kinds';
import { rateFields } from './rates/fields';
import { imports } from './resource';
import { ImportFields, ImportOptions, ImportRefusal, ImportReport, RateImportOptions } from './schemas';
import type { Field, Vaults } from './tables/Importer';

const ofTable = object({ kind: oneOf([...importKinds.filter((kind) => kind !== 'calls'), 'rates']) });

const fieldsOf = (kind: Exclude<ImportKind, 'calls'>): Record<string, Field> =>
  kind === 'rates' ? rateFields : importers[kind].fields;

const needs: Record<ImportKind, Permission> = {
  customers: 'customers.edit',
  seats: 'lines.edit',
  numbers: 'numbers.edit',
  devices: 'devices.edit',
  tax_rates: 'billing.edit',
  rates: 'billing.edit',
  calls: 'settings.edit',
};

function importRoute(kind: ImportKind, vaults: Vaults): Route {
  const { bytes: bodyLimit } = importLimits[kind];
  return route({
    method: 'POST',
    path: `/v2/imports/${kind}`,
    summary: `Import ${kind.replace('_', ' ')} from a file, all or nothing`,
    access: 'staff',
    permission: needs[kind],
    query: kind === 'rates' ? RateImportOptions : ImportOptions,
    body: upload(`CSV, TSV or xlsx, of at most ${bodyLimit / 2 ** 20} MB`),
    bodyLimit,
    response: ImportReport,
    refusal: ImportRefusal,
    handle: ({ body, query, actor, transact, signal, offload }) =>
      importFile(kind, {
        file: body,
        options: query,
        partnerId: actor.partnerId,
        transact,
        signal,
        offload: offload(),
        vaults,
      }),
  });
}

export function importRoutes(vaults: Vaults): Route[] {
  return [
    ...importKinds.map((kind) => importRoute(kind, vaults)),
    importRoute('rates', vaults),
    ...undoRoutes,
    listRoute(imports, {
      path: '/v2/imports',
      summary: 'List imports, with their progress',
      access: 'staff',
      permission: 'service.view',
    }),
    route({
      method: 'GET',
      path: '/v2/imports/fields',
      summary: 'List the fields that a kind of import takes',
      access: 'staff',
      permission: 'service.view',
      query: ofTable,
      response: ImportFields,
      handle: async ({ query: { kind } }) => ({
        data: Object.entries(fieldsOf(kind)).map(([name, { required = false, example }]) => ({
          name,
          required,
          example,
        })),
      }),
    }),
    route({
      method: 'GET',
      path: '/v2/imports/template',
      summary: 'Get an empty file to fill in',
      access: 'staff',
      permission: 'service.view',
      query: ofTable,
      response: bytes('A CSV file with a header and no rows'),
      async handle({ query: { kind } }) {
        const headers = Object.entries(fieldsOf(kind)).flatMap(([name, { alternative }]) =>
          alternative ? [] : [name],
        );
        const content = Buffer.from(`\ufeff${headers.join()}\r\n`);
        return new Download(`${kind}-template.csv`, 'text/csv; charset=utf-8', content);
      },
    }),
  ];
}
