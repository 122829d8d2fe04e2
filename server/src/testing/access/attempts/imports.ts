import { importKinds } from '@patchbay/shared-api/rules';
import { allStaff, writingStaff, type Attempt, type Attempts } from '../Attempt';

const dryRun: Attempt = {
  allowed: writingStaff,
  query: 'dry_run=true',
  body: () => Buffer.from('name\nAda'),
};
const ofCustomers: Attempt = { allowed: allStaff, query: 'kind=customers', ignoresHoldings: true };

export const importAttempts: Attempts = {
  ...Object.fromEntries(importKinds.map((kind) => [`POST /v2/imports/${kind}`, dryRun])),
  'GET /v2/imports': { allowed: allStaff },
  'GET /v2/imports/impact/undo': { allowed: allStaff, query: 'ids={import_id}' },
  'POST /v2/imports/{import_id}/undo': { allowed: writingStaff },
  'GET /v2/imports/fields': ofCustomers,
  'GET /v2/imports/template': ofCustomers,
};
