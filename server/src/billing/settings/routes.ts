import { databaseNow } from '../../catalogue/dates';
import { route } from '../../core/http/route';
import { changeSettings } from './changeSettings';
import { BillingSettings, BillingSettingsChanges } from './schemas';
import { readSettings } from './settings';

export const settingsRoutes = [
  route({
    method: 'GET',
    path: '/v2/billing_settings',
    summary: 'Read when billing starts, and how invoices are issued',
    access: 'staff',
    permission: 'billing.view',
    response: BillingSettings,
    handle: ({ transact }) => transact(readSettings),
  }),
  route({
    method: 'PUT',
    path: '/v2/billing_settings',
    summary: 'Turn billing on, or change how invoices are issued',
    access: 'staff',
    permission: 'billing.edit',
    body: BillingSettingsChanges,
    response: BillingSettings,
    current: readSettings,
    handle: ({ body, transact }) => transact(async (tx) => changeSettings(tx, body, await databaseNow(tx))),
  }),
];
