import { chargeRoutes } from './charges/routes';
import { creditNoteRoutes } from './creditNotes/routes';
import { invoiceRoutes } from './invoices/routes';
import { runRoutes } from './runs/routes';
import { serviceRoutes } from './service/routes';
import { settingsRoutes } from './settings/routes';

export const billingRoutes = [
  ...settingsRoutes,
  ...runRoutes,
  ...invoiceRoutes,
  ...chargeRoutes,
  ...creditNoteRoutes,
  ...serviceRoutes,
];
