import { limits } from '@patchbay/shared-api/rules';
import { assignNumber } from '../../numbers/assign';
import {
  heldNumbers,
  recordOwnedNumbers,
  redescribeNumber,
  type NumberDetails,
  type OwnedNumber,
} from '../../numbers/owned';
import { proofOfWord } from '../../numbers/proof/proof';
import type { Cells } from '../tables/Cells';
import { plain } from '../tables/headers';
import type { Importer, Surroundings } from '../tables/Importer';
import { numberFields, readNumber } from '../tables/number';
import { atMost, digitsAsTyped, email, flag } from '../tables/readings';
import { lockKnownOwners, ownerField } from './owners';

interface NumberRow {
  owned: OwnedNumber;
  customer_email: string | undefined;
}

const name = atMost(limits.name);

/** Carriers word these in many ways: "Port Pending", "purchase-failed". */
const notInService = /pending|porting|portedout|deleted|cancell?ed|released|disconnected|terminated|failed/;

const unprovenNote =
  'A new number gets no outside calls until your carrier confirms it, or the operator vouches for it.';

function readRow(cells: Cells, surroundings: Surroundings): NumberRow | undefined {
  const [type, status] = ['type', 'status'].map((field) => plain(cells.text(field) ?? ''));
  if (type === 'external' || notInService.test(status ?? '')) {
    cells.notices.push('A number that is external, pending or given up is left out.');
    return undefined;
  }
  const forms = readNumber(cells, surroundings, 'country');
  const details = {
    friendly_name: cells.read('friendly_name', name),
    city: cells.read('city', name),
    state: cells.read('state', name),
    rate_center: cells.read('rate_center', name),
    lata: cells.read('lata', (text) => name(digitsAsTyped(text))),
    ported_in: cells.read('ported_in', flag),
  };
  const customer_email = cells.read('customer_email', email);
  return forms && { owned: { ...forms, ...details }, customer_email };
}

function detailsOf({ friendly_name, city, state, rate_center, lata, ported_in }: NumberDetails) {
  return { friendly_name, city, state, rate_center, lata, ported_in };
}

export const numberImporter: Importer<NumberRow> = {
  fields: {
    ...numberFields,
    country: { aliases: 'iso country,country iso,pais', example: 'GB', alternative: true },
    customer_email: ownerField,
    friendly_name: { aliases: 'label,description,name', example: 'Front desk' },
    city: { aliases: 'locality,ciudad', example: 'Austin' },
    state: { aliases: 'province', example: 'TX' },
    rate_center: { aliases: 'rate centre', example: 'AUSTIN' },
    lata: { example: '558' },
    ported_in: { aliases: 'ported', example: 'no' },
    type: { example: 'local', alternative: true },
    status: { example: 'enabled', alternative: true },
  },
  reader: (surroundings) => (cells) => readRow(cells, surroundings),
  claims: ({ owned }) => [{ field: 'number', key: owned.number }],
  describe: ({ owned, customer_email }) => ({
    number: owned.number_display,
    customer_email,
    ...detailsOf(owned),
  }),
  async write(tx, rows, { note, shouldUpdate }) {
    const now = new Date();
    const ownerOf = await lockKnownOwners(tx, rows);
    const held = await heldNumbers(
      tx,
      rows.map(({ owned }) => owned.number),
    );
    const fresh = rows.filter(({ owned }) => !held.has(owned.number));
    const numbers = fresh.map(({ owned, customer_email }) => ({
      ...owned,
      customer_id: ownerOf(customer_email),
    }));
    await recordOwnedNumbers(tx, numbers, now);
    if ((await proofOfWord(tx)) === 'none') for (const row of fresh) note(row, unprovenNote);

    const assigned: NumberRow[] = [];
    for (const row of rows) {
      const [number, customer_id] = [held.get(row.owned.number), ownerOf(row.customer_email)];
      if (!number) continue;
      const details = detailsOf(row.owned);
      if (shouldUpdate(row, details, detailsOf(number))) await redescribeNumber(tx, number.id, details);
      if (!customer_id || number.customer_id === customer_id) continue;
      await assignNumber(tx, number.id, { customer_id }, now);
      assigned.push(row);
    }
    return [...fresh, ...assigned];
  },
};
