import { chargeRoutes } from './charges/routes';
import { creditNoteRoutes } from './creditNotes/routes';
import { documentRoutes } from './documents/routes';
import { exportRoutes } from './exports/routes';
import { invoiceRoutes } from './invoices/routes';
import { runRoutes } from './runs/routes';
import { serviceRoutes } from './service/routes';
import { settingsRoutes } from './settings/routes';
import { invoiceTaxRoutes } from './taxes/routes';

export const billingRoutes = [
  ...settingsRoutes,
  ...runRoutes,
  ...invoiceRoutes,
  ...chargeRoutes,
  ...creditNoteRoutes,
  ...serviceRoutes,
  ...invoiceTaxRoutes,
  ...documentRoutes,
  ...exportRoutes,
];
