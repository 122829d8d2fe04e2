import { format } from 'numfmt';

/** A `mask` shows digits that are no quantity, such as a ZIP code with its zeros. */
type FormatKind = 'date' | 'percent' | 'mask' | 'other';

export interface Style {
  kind: FormatKind;
  code?: string;
}

/** What the cells of all sheets refer to. */
export interface Shared {
  strings: string[];
  styles: Style[];
  countsFrom1904: boolean;
}

export interface StoredCell {
  /** The attribute `t`. */
  type: string | undefined;
  style: number;
  value: string;
}

/** The built-in formats of dates and times, with those of East Asian and Thai editions. */
const dateFormatIds = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
/** Excel's own limit. */
const longestFormat = 255;
const daysBefore1970 = { from1900: 25_569, from1904: 24_107 };

/** Only its format tells a date from a number. `code` is given for a format that is not built in. */
export function formatKind(id: number, code?: string): FormatKind {
  if (code === undefined) {
    if (id === 9 || id === 10) return 'percent';
    return dateFormatIds.some(([first, last]) => id >= first && id <= last) ? 'date' : 'other';
  }
  // Quoted and escaped text, colours and locales say nothing about the value, nor do the fractions of a second.
  const symbols = code.slice(0, longestFormat).replace(/"[^"]*"|[\\_*].|\[[^\]]*\]|(?<=s)[.,]0+/gi, '');
  if (symbols.includes('%')) return 'percent';
  if (/^[0#?\s()+;@/-]+$/.test(symbols) && code.length <= longestFormat) return 'mask';
  return /[ymdhs]/i.test(symbols) && !/[0#?]/.test(symbols) ? 'date' : 'other';
}

/** Throws for a value that its type cannot have. */
export function cellText({ type = 'n', style, value }: StoredCell, shared: Shared): string {
  if (value === '') return '';
  if (type === 's') return shared.strings[Number(value)] ?? damaged();
  if (type === 'b') return String(value === '1' || value === 'true');
  if (type === 'd') return timeText(Date.parse(/T[\d:.]+$/.test(value) ? `${value}Z` : value));
  if (type !== 'n') return value;

  const number = Number(value);
  if (!Number.isFinite(number)) damaged();
  const { kind, code = '' } = shared.styles[style] ?? {};
  const days = number - daysBefore1970[shared.countsFrom1904 ? 'from1904' : 'from1900'];
  // A phone number in a column that is formatted for dates is past the year 9999.
  if (kind === 'date' && number >= 0 && number < 2_950_000) return timeText(days * 86_400_000);
  if (kind === 'percent') return `${figures(number * 100)}%`;
  const masked = kind === 'mask' && Number.isInteger(number) && format(code, number, { throws: false });
  // A mask may add a unit, as in `2 ports`, which is no part of the value.
  return masked && /\d/.test(masked) && !/\p{L}/u.test(masked) ? masked : figures(number);
}

/** Beyond 15 digits lies only the error of binary fractions, which Excel does not show. */
function figures(number: number): string {
  return String(Number(number.toPrecision(15)));
}

/** A workbook's times have no zone, and are fractions of a day that fall just beside their second. */
function timeText(milliseconds: number): string {
  return new Date(Math.round(milliseconds / 1000) * 1000).toISOString().slice(0, 19).replace('T', ' ');
}

function damaged(): never {
  throw new Error('A cell has a value that its type cannot have.');
}

/** Gathers a value, or the runs of a text without the guide to its pronunciation. */
export class RichText {
  private text = '';
  private isInside = false;
  private isPhonetic = false;

  open(name: string): void {
    if (name === 'rPh') this.isPhonetic = true;
    this.isInside = (name === 't' || name === 'v') && !this.isPhonetic;
  }

  add(piece: string): void {
    if (this.isInside) this.text += piece;
  }

  close(name: string): void {
    if (name === 'rPh') this.isPhonetic = false;
    this.isInside = false;
  }

  /** Characters that XML cannot hold are written as in `_x000D_`. */
  take(): string {
    const { text } = this;
    this.text = '';
    return text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
  }
}
