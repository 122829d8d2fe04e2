import { invalid, Problem, type FieldErrors } from '../../core/http/Problem';

/** Reads a cell that is not empty, or throws what `misread` gives. */
export type Reading<Value> = (text: string) => Value;

export function misread(message: string): Problem {
  return new Problem(422, message);
}

/** Longer than any field allows, and short enough for every reading to be quick. */
const longestCell = 2000;
export const spreadsheetError = /^#(N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NULL!|NUM!)$/;
/** What one encoding looks like in a file that is otherwise in another, such as `Ã±` for `ñ`. */
export const garbled = /\ufffd|Ã[¡-¿]|â€/u;
const unprintable = /[\p{Cc}\p{Surrogate}]/u;

/** One row, by field. It gathers the faults of its cells, so that they can all be put right in one go. */
export class Cells {
  readonly notices: string[] = [];
  private readonly faults: FieldErrors = {};

  constructor(private readonly texts: Record<string, string | undefined>) {}

  has(field: string): boolean {
    return Boolean(this.texts[field]);
  }

  /** Undefined if the cell is empty or at fault. */
  text(field: string): string | undefined {
    return this.read(field, (text) => text);
  }

  /** The same, with a comma where a line ends. */
  lines(field: string): string | undefined {
    return (
      this.text(field) &&
      this.texts[field]
        ?.normalize()
        .split(/[\r\n]+/)
        .map((line) => line.trim().replace(/,$/, ''))
        .join(', ')
    );
  }

  read<Value>(field: string, reading: Reading<Value>): Value | undefined {
    const text = this.texts[field]?.normalize().replace(/[\t\r\n]+|[\u00a0\u202f]/g, ' ');
    if (!text) return undefined;
    if (text.length > longestCell) return this.fault(field, 'This is far too long for its field.');
    if (garbled.test(text) || unprintable.test(text))
      return this.fault(field, 'Has a character that could not be read. Save the file as UTF-8.');
    if (spreadsheetError.test(text))
      return this.fault(field, `Holds the spreadsheet error ${text} in place of a value.`);
    try {
      return reading(text);
    } catch (error) {
      if (error instanceof Problem) return this.fault(field, error.message);
      throw error;
    }
  }

  require<Value>(field: string, reading: Reading<Value>): Value | undefined {
    return this.has(field) ? this.read(field, reading) : this.fault(field, 'This field is required.');
  }

  /** A field keeps the first of its faults. */
  fault(field: string, message: string): undefined {
    this.faults[field] ??= message;
    return undefined;
  }

  /** Runs one of the forms' own checks, and keeps its faults. `fieldOf` gives the field that each belongs to. */
  check<Value>(check: () => Value, fieldOf = (name: string): string => name): Value | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Problem && error.errors)) throw error;
      for (const [name, message] of Object.entries(error.errors)) this.fault(fieldOf(name), message);
      return undefined;
    }
  }

  /** Throws the row's faults, if it has any. */
  settle(): void {
    if (Object.keys(this.faults).length > 0) throw invalid(this.faults);
  }
}
