import type { Language } from '../../core/language/languages';
import type { InvoiceLine } from '../invoices/schemas';
import { localTime } from './localTime';

const en = {
  invoice: 'Invoice',
  creditNote: 'Credit note',
  draft: 'Draft',
  void: 'Void',
  paidMark: 'Paid',
  billTo: 'Bill to',
  account: 'Account',
  issued: 'Date',
  dueOn: 'Due date',
  description: 'Description',
  amount: 'Amount',
  subtotal: 'Subtotal',
  total: 'Total',
  credited: 'Credit notes',
  paid: 'Payments',
  applied: 'Credit applied',
  kept: 'Moved to your credit',
  alreadyCredited: 'Already credited on',
  due: 'Amount due',
  calls: 'Call detail',
  time: 'Date and time',
  kind: 'Type',
  number: 'Number',
  length: 'Duration',
  pages: 'pp.',
  correction: '* Corrects a call on an earlier invoice. The amount is the difference.',
  domestic: 'Domestic calls',
  international: 'International calls',
  inbound: 'Incoming calls',
  fax: 'Faxes',
  unused: 'Unused time on',
  remaining: 'Remaining time on',
  setup: 'Setup:',
  discount: 'Coupon:',
  zone: (zone: string): string => `Times are in ${zone}.`,
  page: (page: number, of: number): string => `Page ${page} of ${of}`,
  capped: (shown: string, all: string): string =>
    `The first ${shown} of ${all} calls are listed. All are billed, and the full call detail is available as a CSV file.`,
};

const es: typeof en = {
  invoice: 'Factura',
  creditNote: 'Nota de crédito',
  draft: 'Borrador',
  void: 'Anulada',
  paidMark: 'Pagada',
  billTo: 'Facturar a',
  account: 'Cuenta',
  issued: 'Fecha',
  dueOn: 'Vencimiento',
  description: 'Descripción',
  amount: 'Monto',
  subtotal: 'Subtotal',
  total: 'Total',
  credited: 'Notas de crédito',
  paid: 'Pagos',
  applied: 'Saldo a favor aplicado',
  kept: 'Pasa a su saldo a favor',
  alreadyCredited: 'Ya abonado en',
  due: 'Monto por pagar',
  calls: 'Detalle de llamadas',
  time: 'Fecha y hora',
  kind: 'Tipo',
  number: 'Número',
  length: 'Duración',
  pages: 'págs.',
  correction: '* Corrige una llamada de una factura anterior. El monto es la diferencia.',
  domestic: 'Llamadas nacionales',
  international: 'Llamadas internacionales',
  inbound: 'Llamadas entrantes',
  fax: 'Faxes',
  unused: 'Tiempo no usado de',
  remaining: 'Tiempo restante de',
  setup: 'Instalación:',
  discount: 'Cupón:',
  zone: (zone): string => `Las horas están en ${zone}.`,
  page: (page, of): string => `Página ${page} de ${of}`,
  capped: (shown, all): string =>
    `Se muestran las primeras ${shown} de ${all} llamadas. Todas se facturan, y el detalle completo está disponible en un archivo CSV.`,
};

export const words = { en, es };

const formatsOf = (locale: string): Record<'day' | 'month', Intl.DateTimeFormat> => ({
  day: new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeZone: 'UTC' }),
  month: new Intl.DateTimeFormat(locale, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
});
const dates = { en: formatsOf('en-US'), es: formatsOf('es-US') };

export const spellCount = (count: number): string => count.toLocaleString('en-US');

export function spellMoney(cents: number, currency: string, language: Language): string {
  return ((cents || 0) / 100).toLocaleString(`${language}-US`, { style: 'currency', currency });
}

export function spellDay(time: Date | string, zone: string, language: Language): string {
  return dates[language].day.format(new Date(localTime(time, zone).slice(0, 10)));
}

export function labelOf(
  { kind, description, quantity, amount, meter }: InvoiceLine,
  language: Language,
): string {
  const say = words[language];
  if (meter) return `${say[meter]} (${spellCount(quantity)})`;
  const name = quantity === 1 ? description : `${description} × ${spellCount(quantity)}`;
  if (kind === 'credited') return `${say.alreadyCredited} ${name}`;
  if (kind === 'proration') return `${amount < 0 ? say.unused : say.remaining} ${name}`;
  return kind === 'setup' || kind === 'discount' ? `${say[kind]} ${name}` : name;
}

export function periodOf({ period_start, period_end, month }: InvoiceLine, language: Language): string {
  const formats = dates[language];
  if (month) return formats.month.format(new Date(month));
  if (!period_start || !period_end) return '';
  return [period_start, period_end].map((time) => formats.day.format(new Date(time))).join(' – ');
}
