// Files that people choose by mistake. Each gets one message, and not an error for every line.
import { Unreadable } from './Unreadable';

type Kinds = [start: RegExp, refusal: string][];

const byBytes: Kinds = [
  [/^d0cf11e0/, 'This is an old or a password-protected Excel file. Save it as CSV or as xlsx.'],
  [/^(1f8b|25504446)/, 'This is a compressed file or a PDF. Send the rows as CSV or as xlsx.'],
  [/^(ffd8ff|89504e47|47494638)/, 'This is a picture. Send the rows as CSV or as xlsx.'],
];

const byText: Kinds = [
  [/^BEGIN:VCARD/i, 'This is a vCard file. Export the contacts as CSV.'],
  [/^BEGIN:VCALENDAR/i, 'This is a calendar file. Send the rows as CSV or as xlsx.'],
  [/^(version: 1\s+)?dn::? /, 'This is an LDIF file. Export the contacts as CSV.'],
  [/^(\{\s*"|\[\s*[[{])/, 'This is a JSON file. Send the rows as CSV or as xlsx.'],
  [/^\{\\rtf/, 'This is an RTF file. Send the rows as CSV or as xlsx.'],
  [
    /^<[?!]?[a-z][\w:-]*[\s>]/i,
    'This is a web page or an XML file. Open it in a spreadsheet, and save it as CSV or as xlsx.',
  ],
  [
    /^(-- \w+ (database )?dump|INSERT INTO |CREATE TABLE )/i,
    'This is a dump of a database. Export its rows as CSV.',
  ],
];

export function refuseOtherBytes(start: Buffer): void {
  refuseAmong(byBytes, start.toString('hex', 0, 4));
}

export function refuseOtherText(start: string): void {
  refuseAmong(byText, start.trimStart());
}

function refuseAmong(kinds: Kinds, start: string): void {
  const [, refusal] = kinds.find(([pattern]) => pattern.test(start)) ?? [];
  if (refusal) throw new Unreadable(refusal);
}
