import { Type } from 'typebox';
import { route, type Route } from '../core/http/route';
import { languages, locales, type Language } from '../core/language/languages';
import { translate } from '../core/language/translate';
import { exportCsv } from '../core/list/exportCsv';
import { exportableQuery } from '../core/list/listOrExport';
import { list } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { pageOf } from '../core/list/schemas';
import { object, oneOf } from '../core/schema';
import type { Audited } from './audited';
import { describeEntries } from './describe';
import { defineEntries, entriesWhere, type AuditEntries } from './entries';
import { exportedColumns, exportedWords } from './exported';
import { Records } from './Records';
import { mentions } from './search';

const language = Type.Optional(oneOf(languages, { description: '`en` unless given' }));

/** A search reads the log from its newest entry, and stops counting at a multiple of this. */
const mostCounted = 1000;

export function auditRoutes(declared: Audited[]): Route[] {
  const records = new Records(declared);
  const everything = defineEntries(records);
  const mentioning = (q: string, language: Language): AuditEntries => ({
    ...everything,

    source: (db) => entriesWhere(db, records, mentions(q, records, language)),

    countUpTo: mostCounted,
  });

  return [
    route({
      method: 'GET',
      path: '/v2/audit_log',
      summary: 'List who changed what. End users see only their own actions',
      access: 'member',
      permission: 'service.view',
      query: object({ ...exportableQuery({ ...everything, searchable: true }).properties, language }),
      response: pageOf(itemOf(everything)),
      async handle({ query: { q, language = 'en', ...query }, reader }) {
        const entries = q?.trim() ? mentioning(q.trim(), language) : everything;
        const audience = { language, timeZone: query.tz ?? 'UTC' };
        if ('format' in query && query.format === 'csv') {
          return exportCsv(reader, entries, query, {
            columns: exportedColumns,
            add: async (rows) => (await describeEntries(reader, records, rows, audience)).map(exportedWords),
          });
        }
        const page = await list(reader, entries, query);
        return { ...page, data: await describeEntries(reader, records, page.data, audience) };
      },
    }),
    route({
      method: 'GET',
      path: '/v2/audit_log/kinds',
      summary: 'List the kinds of record that the audit log tells of',
      access: 'staff',
      permission: 'service.view',
      query: object({ language }),
      response: Type.Array(object({ resource: Type.String(), label: Type.String() })),
      handle: async ({ query: { language = 'en' } }) =>
        declared
          .flatMap(({ table, kind }) => (kind ? { resource: table, label: translate(kind, language) } : []))
          .sort((a, b) => a.label.localeCompare(b.label, locales[language])),
    }),
  ];
}
