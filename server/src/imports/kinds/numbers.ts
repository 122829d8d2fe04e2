import { limits } from '@patchbay/shared-api/rules';
import { assignNumber } from '../../numbers/assign';
import { heldNumbers, recordOwnedNumbers, type OwnedNumber } from '../../numbers/owned';
import { proofOfWord } from '../../numbers/proof/proof';
import type { Cells } from '../tables/Cells';
import { plain } from '../tables/headers';
import type { Importer } from '../tables/Importer';
import { atMost, digitsAsTyped, email, flag, phoneNumber } from '../tables/readings';
import { lockKnownOwners, ownerField } from './owners';

interface NumberRow {
  owned: OwnedNumber;
  customer_email: string | undefined;
}

export const numberField = {
  aliases:
    'phone number,did,did number,telephone number,tn,phone,telephone,direct number,direct dial,ddi,e164,numbers,phone numbers,dids,numero,telefono',
  required: true,
  example: '(512) 555-0142',
} as const;

const name = atMost(limits.name);

/** Carriers word these in many ways: "Port Pending", "purchase-failed". */
const notInService = /pending|porting|portedout|deleted|cancell?ed|released|disconnected|terminated|failed/;

const unprovenNote =
  'A new number gets no outside calls until your carrier confirms it, or the operator vouches for it.';

function readNumber(cells: Cells): NumberRow | undefined {
  const [type, status] = ['type', 'status'].map((field) => plain(cells.text(field) ?? ''));
  if (type === 'external' || notInService.test(status ?? '')) {
    cells.notices.push('A number that is external, pending or given up is left out.');
    return undefined;
  }
  const forms = cells.require('number', phoneNumber);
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

export const numberImporter: Importer<NumberRow> = {
  fields: {
    number: numberField,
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
  batchSize: 250,
  reader: () => readNumber,
  claims: ({ owned }) => [{ field: 'number', key: owned.number }],
  describe: ({
    owned: { number_display, friendly_name, city, state, rate_center, lata, ported_in },
    customer_email,
  }) => ({
    number: number_display,
    customer_email,
    friendly_name,
    city,
    state,
    rate_center,
    lata,
    ported_in,
  }),
  async write(tx, rows, { note }) {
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
      if (!number || !customer_id || number.customer_id === customer_id) continue;
      await assignNumber(tx, number.id, { customer_id }, now);
      assigned.push(row);
    }
    return [...fresh, ...assigned];
  },
};
