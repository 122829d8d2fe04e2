import { fileDownload, mutation, query, type DataOf } from './operations';

const timeLimitMs = 1_800_000;

// With `dry_run`, these write nothing.
export const importCustomers = mutation('post', '/v2/imports/customers', {
  writes: ['customers', 'addresses', 'users'],
  timeLimitMs,
});
export const importSeats = mutation('post', '/v2/imports/seats', {
  writes: ['customers', 'addresses', 'devices', 'phone_numbers', 'phone_lines', 'extensions'],
  timeLimitMs,
});
export const importNumbers = mutation('post', '/v2/imports/numbers', {
  writes: ['phone_numbers'],
  timeLimitMs,
});
export const importDevices = mutation('post', '/v2/imports/devices', { writes: ['devices'], timeLimitMs });
export const importTaxRates = mutation('post', '/v2/imports/tax_rates', {
  writes: ['tax_rates'],
  timeLimitMs,
});
export const importCalls = mutation('post', '/v2/imports/calls', {
  writes: ['calls', 'imports'],
  timeLimitMs,
});
export const undoImport = mutation('post', '/v2/imports/{import_id}/undo', { writes: ['calls', 'imports'] });
export const getImportUndoImpact = query('/v2/imports/impact/undo', { reads: ['calls', 'imports'] });

export type ImportReport = Awaited<ReturnType<typeof importCustomers.mutationFn>>;

export const listImports = query('/v2/imports', { reads: ['imports'] });
export type Import = DataOf<typeof listImports>['data'][number];
export const listImportFields = query('/v2/imports/fields', { reads: [] });
export const downloadImportTemplate = fileDownload('/v2/imports/template');
