import { buffer } from 'node:stream/consumers';
import { addressLines, formatPhone, showNumber } from '@patchbay/shared-api/rules';
import type { BilledCall } from './calls';
import { localTime } from './localTime';
import type { Printable } from './printable';
import { ink, left, right, Sheet, top, type Cell, type Style } from './Sheet';
import { labelOf, periodOf, spellCount, spellDay, spellMoney, words } from './wording';

const label: Style = { size: 8, bold: true, color: ink.muted };
const small: Style = { size: 8.5, color: ink.muted };
const figure: Style = { x: 458, align: 'right' };
const sumsLeft = 306;

/** An invoice or a credit note as a PDF. It runs in a worker. */
export async function typeset(document: Printable): Promise<Buffer> {
  const { invoice, note, color } = document;
  const say = words[invoice.bill_to.language];
  const title = [note ? say.creditNote : say.invoice, (note ?? invoice).number].filter(Boolean).join(' ');
  const sheet = new Sheet(title, invoice.bill_to.language);
  const mark =
    invoice.status === 'draft' || invoice.status === 'void' ? say[invoice.status].toUpperCase() : '';

  heading(sheet, document, mark);
  lines(sheet, document);
  sums(sheet, document);
  sheet.y += 20;
  if (!note && invoice.seller.note)
    sheet.row([[compact(invoice.seller.note), { ...small, width: 400 }]], { gap: 20 });
  if (document.calls.length > 0) callDetail(sheet, document);

  const { count } = sheet.pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    sheet.pdf.switchToPage(page);
    sheet.pdf.rect(0, 0, 612, 8).fill(color ?? ink.text);
    const footer = [invoice.seller.name, title, mark].filter(Boolean).join('  ·  ');
    sheet.write([footer, { ...small, size: 8, width: 400 }], 744);
    sheet.write([say.page(page + 1, count), { ...small, ...figure, size: 8 }], 744);
  }
  sheet.pdf.end();
  return buffer(sheet.pdf);
}

/** A text of very many lines would run off the page. */
function compact(text: string): string {
  const all = text.trim().split(/\r?\n/);
  return [...all.slice(0, 10), all.slice(10).join(' ')].join('\n').trim();
}

function heading(sheet: Sheet, { invoice, note, logo }: Printable, mark: string): void {
  const { seller, bill_to, issued_at, due_at, status } = invoice;
  const say = words[bill_to.language];
  const day = (time: Date | string | null): string | null =>
    time && spellDay(time, bill_to.timezone, bill_to.language);

  if (logo) sheet.pdf.image(Buffer.from(logo), left, top, { fit: [160, 40] });
  let from = sheet.write(
    [seller.name, { bold: true, size: logo ? 10.5 : 16, width: 250 }],
    logo ? top + 48 : top,
  );
  from = sheet.write([compact(seller.details ?? ''), { ...small, width: 250 }], from + 2);
  const side: Style = { x: 320, align: 'right' };
  let to = sheet.write([note ? say.creditNote : say.invoice, { ...side, size: 22, bold: true }], top - 6);
  to = sheet.write([(note ?? invoice).number ?? '', { ...side, size: 11, color: ink.muted }], to);
  const state = mark || (!note && status === 'paid' ? say.paidMark.toUpperCase() : '');
  to = sheet.write(
    [state, { ...side, size: mark ? 16 : 10, bold: true, color: mark ? ink.alarm : ink.muted }],
    to + 2,
  );

  const start = Math.max(from, to) + 28;
  const address = [...(bill_to.address ? addressLines(bill_to.address) : []), bill_to.email].join('\n');
  let end = sheet.write([say.billTo, label], start);
  end = sheet.write([bill_to.name, { bold: true, size: 10.5, width: 235 }], end + 2);
  end = sheet.write([address, { width: 235 }], end + 1);
  sheet.y = start;
  const facts = [
    [say.account, bill_to.account_number],
    [say.issued, day(note?.created_at ?? issued_at)],
    note ? [say.invoice, invoice.number] : [say.dueOn, day(due_at)],
  ];
  for (const [name, value] of facts) {
    if (name && value)
      sheet.row([
        [name, { x: sumsLeft, color: ink.muted }],
        [value, { x: 400, align: 'right' }],
      ]);
  }
  sheet.y = Math.max(sheet.y, end) + 28;
}

function table(sheet: Sheet, header: Cell[], body: () => void): void {
  const head = (): void => {
    sheet.row(header);
    sheet.rule({ color: ink.text, gap: 6 });
  };
  head();
  sheet.onNewPage = head;
  body();
  sheet.onNewPage = undefined;
}

function lines(sheet: Sheet, { invoice, note }: Printable): void {
  const { language } = invoice.bill_to;
  const say = words[language];
  const items = note
    ? [{ text: note.reason, period: '', amount: note.subtotal }]
    : invoice.lines.map((line) => ({
        text: labelOf(line, language),
        period: periodOf(line, language),
        amount: line.amount,
      }));
  table(
    sheet,
    [
      [say.description, label],
      [say.amount, { ...label, ...figure }],
    ],
    () => {
      for (const { text, period, amount } of items) {
        const money = spellMoney(amount, invoice.currency, language);
        sheet.row(
          [
            [compact(text), { width: 390 }],
            [money, figure],
          ],
          { gap: 0, keep: period ? 12 : 0 },
        );
        if (period) sheet.row([[period, small]], { gap: 0 });
        sheet.y += 6;
        sheet.rule({ gap: 6 });
      }
    },
  );
}

function sums(sheet: Sheet, { invoice, note }: Printable): void {
  const { currency, bill_to, status, amount_credited, amount_paid, amount_due } = invoice;
  const { subtotal, taxes, total } = note ?? invoice;
  const say = words[bill_to.language];
  const sum = (name: string, amount: number, style: Style = { color: ink.muted }): void =>
    sheet.row([
      [name, { ...style, x: sumsLeft, width: 150 }],
      [spellMoney(amount, currency, bill_to.language), { ...style, ...figure, color: ink.text }],
    ]);
  const conclude = (name: string, amount: number, size: number): void => {
    sheet.y += 2;
    sheet.rule({ x: sumsLeft });
    sum(name, amount, { bold: true, size });
  };
  sheet.y += 4;
  sheet.need(Math.min(400, 130 + 17 * taxes.length));
  sum(say.subtotal, subtotal);
  for (const { name, amount } of taxes) sum(name, amount);
  const isOwed = !note && status !== 'draft' && status !== 'void';
  conclude(`${say.total} (${currency})`, total, isOwed ? 9.5 : 12);
  if (!isOwed) return;
  const applied = total - amount_credited - amount_paid - amount_due;
  const reductions = [
    [say.credited, amount_credited],
    [say.paid, amount_paid],
    [applied < 0 ? say.kept : say.applied, applied],
  ] as const;
  for (const [name, amount] of reductions) if (amount !== 0) sum(name, -amount);
  conclude(say.due, amount_due, 12);
}

function callDetail(sheet: Sheet, { invoice: { bill_to, currency }, calls, callCount }: Printable): void {
  const say = words[bill_to.language];
  const columns: Style[] = [
    { x: left, width: 105 },
    { x: 165, width: 120 },
    { x: 290, width: 120 },
    { x: 410, width: 60, align: 'right' },
    { x: 475, width: right - 475, align: 'right' },
  ];
  const cells = (texts: string[], style: Style): Cell[] =>
    texts.map((text, index) => [text, { ...style, ...columns[index] }]);
  const notes = [
    say.zone(bill_to.timezone),
    callCount > calls.length && say.capped(spellCount(calls.length), spellCount(callCount)),
    calls.some(({ is_correction }) => is_correction) && say.correction,
  ];
  sheet.need(180);
  sheet.row([[say.calls, { bold: true, size: 12 }]], { gap: 2 });
  sheet.row([[notes.filter(Boolean).join('\n'), small]], { gap: 12 });
  table(
    sheet,
    cells([say.time, say.kind, say.number, say.length, `${say.amount} (${currency})`], label),
    () => {
      for (const call of calls) {
        const { started_at, meter, number, amount, is_correction } = call;
        const texts = [
          localTime(started_at, bill_to.timezone),
          `${say[meter]}${is_correction ? ' *' : ''}`,
          number?.startsWith('+') ? showNumber(number) : formatPhone(number ?? ''),
          lengthOf(call, say.pages),
          Number(amount).toFixed(4),
        ];
        sheet.row(cells(texts, { size: 8 }), { gap: 2.5 });
      }
    },
  );
}

function lengthOf({ quantity, unit }: BilledCall, pages: string): string {
  if (unit === 'page') return `${quantity} ${pages}`;
  return `${Math.floor(quantity / 60)}:${String(quantity % 60).padStart(2, '0')}`;
}
