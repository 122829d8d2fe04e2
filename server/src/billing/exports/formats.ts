import { addressLines } from '@patchbay/shared-api/rules';
import { labelOf, periodOf } from '../documents/wording';
import { sumOf } from '../money';
import { decimal, toCsv, type Cell } from './csv';
import type { Entry } from './entries';

export interface Accounts {
  sales_account: string;
  tax_account: string;
  tax_type: string;
}

/** Contents by file name. */
export type Files = Record<string, string>;

interface Item {
  kind: string;
  text: string;
  quantity: number;
  amount: number;
  authority?: string;
}

function itemsOf({ kind, lines, taxes, subtotal, reason }: Entry): Item[] {
  const charges = lines.map((line) => ({
    ...line,
    text: [labelOf(line, 'en'), periodOf(line, 'en')].filter(Boolean).join(', '),
  }));
  return [
    ...(kind === 'invoice' ? charges : [{ kind: 'credit', text: reason, quantity: 1, amount: subtotal }]),
    ...taxes.map(({ name, authority, amount }) => ({
      kind: 'tax',
      text: name,
      quantity: 1,
      amount,
      authority,
    })),
  ];
}

const usDate = (day: string): string => `${day.slice(5, 7)}/${day.slice(8)}/${day.slice(0, 4)}`;

/** Both products match customers by name, and two of them can have the same. */
const contactOf = ({ bill_to }: Entry): string => `${bill_to.name} (${bill_to.account_number})`;

export function plainFile(entries: Entry[]): string {
  const header =
    'document,number,corrects,date,due_date,account_number,customer,currency,kind,description,authority,quantity,amount';
  const rows = entries.flatMap((entry) => {
    const { kind, number, corrects, day, due_day, bill_to, currency } = entry;
    return itemsOf(entry).map((item) => [
      ...[kind, number, corrects, day, due_day, bill_to.account_number, bill_to.name, currency],
      ...[item.kind, item.text, item.authority ?? '', item.quantity, decimal(item.amount)],
    ]);
  });
  return toCsv([header.split(','), ...rows]);
}

const xeroHeader =
  '*ContactName,EmailAddress,POAddressLine1,POAddressLine2,POAddressLine3,POAddressLine4,POCity,PORegion,POPostalCode,POCountry,*InvoiceNumber,Reference,*InvoiceDate,*DueDate,Total,InventoryItemCode,*Description,*Quantity,*UnitAmount,Discount,*AccountCode,*TaxType,TaxAmount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2,Currency,BrandingTheme';

/** Every line has a quantity of one, so that no unit price is rounded. */
export function xeroFiles(entries: Entry[], accounts: Accounts): Files {
  const rowsOf = (entry: Entry): Cell[][] => {
    const { email, address } = entry.bill_to;
    const items = itemsOf(entry);
    // The leading zero of a ZIP code would be guarded with an apostrophe, which Xero would keep.
    const code = address?.postal_code ?? '';
    const postal = /^\d+$/.test(code) ? { figure: code } : code;
    return items.map(({ kind, text, amount }) => [
      ...[contactOf(entry), email, (address && addressLines(address)[0]) ?? '', '', '', ''],
      ...[address?.city ?? '', address?.state ?? '', postal, address?.country ?? ''],
      ...[
        numberOf(entry),
        entry.corrects,
        usDate(entry.day),
        usDate(entry.due_day),
        decimal(sumOf(items)),
        '',
      ],
      ...[
        text,
        1,
        decimal(amount),
        '',
        { figure: kind === 'tax' ? accounts.tax_account : accounts.sales_account },
      ],
      ...[accounts.tax_type, decimal(0), '', '', '', '', entry.currency, ''],
    ]);
  };
  const invoices = entries.filter(({ kind }) => kind === 'invoice');
  const notes = entries.filter(({ kind }) => kind === 'credit_note');
  const limits = { documents: 500, rows: Infinity };
  return {
    ...split('xero-invoices', xeroHeader, invoices.map(rowsOf), limits),
    ...split('xero-credit-notes', xeroHeader, notes.map(rowsOf), limits),
  };
}

const quickBooksHeader =
  '*InvoiceNo,*Customer,*InvoiceDate,*DueDate,Terms,Location,Memo,Item(Product/Service),ItemDescription,ItemQuantity,ItemRate,*ItemAmount,Service Date';
/** The header may count among the product's 1,000 rows. */
const quickBooksLimits = { documents: 100, rows: 999 };

/** Its import takes no credit and names no currency, so credits are set apart, and each currency has its own files. */
export function quickBooksFiles(entries: Entry[]): Files {
  const rowsOf = (entry: Entry): Cell[][] =>
    withoutNegatives(itemsOf(entry)).map(({ kind, text, amount }) => [
      ...[numberOf(entry), contactOf(entry), usDate(entry.day), usDate(entry.due_day), '', '', ''],
      ...[kind === 'tax' ? 'Taxes and fees' : 'Services', text, 1, decimal(amount), decimal(amount), ''],
    ]);
  const isCredit = (entry: Entry): boolean =>
    entry.kind === 'credit_note' || entry.subtotal + sumOf(entry.taxes) < 0;
  const credits = entries.filter(isCredit);
  const files: Files = credits.length > 0 ? { 'credits-to-enter-by-hand.csv': plainFile(credits) } : {};
  for (const currency of new Set(entries.map((entry) => entry.currency))) {
    const invoices = entries.filter((entry) => entry.currency === currency && !isCredit(entry));
    Object.assign(
      files,
      split(`quickbooks-${currency}`, quickBooksHeader, invoices.map(rowsOf), quickBooksLimits),
    );
  }
  return files;
}

function numberOf({ number }: Entry): Cell {
  return /^\d+$/.test(number) ? { figure: number } : number;
}

/** Merges the charges if one is negative or they overfill a file, and then the taxes too if that is not enough. */
function withoutNegatives(items: Item[]): Item[] {
  const fits = (some: Item[]): boolean =>
    some.length <= quickBooksLimits.rows && some.every(({ amount }) => amount >= 0);
  const merged = (some: Item[], text: string): Item => ({
    kind: 'net',
    text,
    quantity: 1,
    amount: sumOf(some),
  });
  const charges = items.filter(({ kind }) => kind !== 'tax');
  const net = [merged(charges, 'Charges, less discounts and credits'), ...items.slice(charges.length)];
  return [items, net].find(fits) ?? [merged(items, 'Charges and taxes, less discounts and credits')];
}

function split(
  name: string,
  header: string,
  documents: Cell[][][],
  most: { documents: number; rows: number },
): Files {
  const parts: { documents: number; rows: Cell[][] }[] = [];
  for (const rows of documents) {
    const last = parts.at(-1);
    if (last && last.documents < most.documents && last.rows.length + rows.length <= most.rows) {
      last.documents += 1;
      last.rows.push(...rows);
    } else parts.push({ documents: 1, rows: [...rows] });
  }
  return Object.fromEntries(
    parts.map(({ rows }, index) => [
      `${name}-${index + 1}.csv`,
      toCsv([header.split(','), ...rows], { bom: false }),
    ]),
  );
}
