import type { ImportKind } from '@patchbay/shared-api/rules';
import type { Importer } from '../tables/Importer';
import { customerImporter } from './customers';
import { deviceImporter } from './devices';
import { numberImporter } from './numbers';
import { seatImporter } from './seats';
import { taxRateImporter } from './taxRates';

/** The kinds whose files are tables with a header. */
export const importers = {
  customers: customerImporter,
  seats: seatImporter,
  numbers: numberImporter,
  devices: deviceImporter,
  tax_rates: taxRateImporter,
} satisfies Record<Exclude<ImportKind, 'calls' | 'rates'>, Importer<unknown>>;
