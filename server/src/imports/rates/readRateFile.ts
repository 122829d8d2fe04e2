import { importLimits } from '@patchbay/shared-api/rules';
import type { NewRate } from '../../billing/rating/decks/writeRates';
import { invalid, Problem } from '../../core/http/Problem';
import { tooManyRows } from '../files/limits';
import { readSheet, type SheetRow } from '../files/readSheet';
import { Findings, type Gathered } from '../Findings';
import { Cells } from '../tables/Cells';
import { refuser } from '../tables/readItems';
import { readTable } from '../tables/readTable';
import { rateFields } from './fields';
import { readRates, whyLeftOut, type RateReading } from './readRate';

/** Small enough that other requests hardly notice its transaction, even on the embedded database. */
const ratesPerBatch = 2000;
/** Enough to find the header in, and to see which columns are filled. */
const openingRows = 200;
const mostRates = importLimits.rates.rows;

export type RateRow = NewRate & { row: number };
type Request = Omit<RateReading, 'hasPrefixLists'> & { columns?: string[] };

interface Batch {
  rates: RateRow[];
  /** Since the batch before. */
  found: Gathered;
}

/** The rates of a file, in batches, as it arrives. It runs in a worker. */
export async function* readRateFile(request: Request, file: AsyncIterable<Buffer>): AsyncIterable<Batch> {
  const findings = new Findings();
  const rates: RateRow[] = [];
  try {
    const sheet = await readSheet(file, mostRates);
    for (const notice of sheet.notices) findings.note(notice);
    let read: ((row: SheetRow) => RateRow[]) | undefined;
    for await (const rows of inLots(sheet.rows)) {
      read ??= await rowReader(rows, request, findings);
      if (!read) break;
      for (const rate of rows.flatMap(read))
        if (rates.push(rate) === ratesPerBatch) yield { rates: rates.splice(0), found: findings.handOver() };
      if (findings.isFull) break;
    }
  } catch (error) {
    findings.failIfUnreadable(error);
  }
  yield { rates, found: findings.handOver() };
}

async function* inLots(rows: AsyncIterable<SheetRow> | Iterable<SheetRow>): AsyncIterable<SheetRow[]> {
  const lot: SheetRow[] = [];
  for await (const row of rows) if (lot.push(row) === openingRows) yield lot.splice(0);
  yield lot;
}

/** Learns the columns from the first rows. If they do not fit, it reports why and gives no reader. */
async function rowReader(
  opening: SheetRow[],
  { columns, ...request }: Request,
  findings: Findings,
): Promise<((row: SheetRow) => RateRow[]) | undefined> {
  const expected = { fields: rateFields, mostRows: mostRates, columns };
  const [first] = (await readTable({ rows: opening, notices: [] }, expected, findings)).rows;
  if (!first) return undefined;
  const headers = findings.columns.map(({ header }) => header);
  const fields = findings.columns.map(({ field }) => field);
  const reading = {
    ...request,
    hasPrefixLists: /prefixes|codes/i.test(headers[fields.indexOf('prefix')] ?? ''),
  };
  const [refuse, isNew] = [refuser({}, findings), repeatFinder()];
  const headerText = headers.join();
  let count = 0;

  return ({ number: row, cells: texts }) => {
    if (row < first.number || texts.join() === headerText) return [];
    const cells = new Cells(Object.fromEntries(fields.map((field, index) => [field ?? '', texts[index]])));
    let rates: NewRate[] = [];
    try {
      if (texts.slice(headers.length).some(Boolean))
        throw new Problem(
          422,
          'Has more cells than the header. Put a value that holds the delimiter in quotation marks.',
        );
      const reason = whyLeftOut(cells);
      const given = reason ? [] : readRates(cells, reading);
      rates = given.filter(isNew);
      findings.show(row, () => previewOf(given, cells));
      if (rates.length === 0) findings.skip(row, reason ?? 'An earlier row has the same prefix and price.');
      for (const notice of cells.notices) findings.note(notice, row);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      findings.show(row, () => previewOf([], cells));
      refuse(row, error);
    }
    count += Math.max(1, rates.length);
    if (count > mostRates) throw tooManyRows(mostRates);
    return rates.map((rate) => ({ ...rate, row }));
  };
}

function previewOf(rates: NewRate[], cells: Cells): Record<string, string> {
  const [first] = rates;
  if (!first) return { prefix: cells.text('prefix') ?? '', rate: cells.text('rate') ?? '' };
  return {
    prefix: rates.map(({ prefix }) => prefix).join(', '),
    description: first.description ?? '',
    rate: first.rate,
    increments: `${first.first_increment}/${first.next_increment}`,
    connect_fee: first.connect_fee,
    effective_date: first.effective_from ?? '',
  };
}

/** Its function is false for a rate that came before, and throws for one that contradicts an earlier. */
function repeatFinder(): (rate: NewRate) => boolean {
  const prices = new Map<string, string>();
  return ({ prefix, effective_from = '', rate, connect_fee, first_increment, next_increment }) => {
    const price = [Number(rate), Number(connect_fee), first_increment, next_increment].join();
    const earlier = prices.get(`${prefix} ${effective_from}`);
    if (earlier === undefined) prices.set(`${prefix} ${effective_from}`, price);
    else if (earlier !== price) throw invalid({ prefix: `An earlier row gives ${prefix} another price.` });
    return earlier === undefined;
  };
}
