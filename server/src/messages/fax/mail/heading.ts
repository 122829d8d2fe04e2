// It runs in a worker.
import { isEmail } from '@patchbay/shared-api/rules';
import PostalMime, { addressParser, type Header } from 'postal-mime';
import { digest } from '../../../core/secrets';
import { plainAddress } from './addresses';

export interface Heading {
  /** As the mail claims. */
  from: string;
  subject: string;
  /** `reply` is a bounce or an out-of-office answer. `program` is other mail that no person sent, such as a scanner's. */
  author: 'person' | 'program' | 'reply';
  /** The same for each delivery of a mail, whatever the relays have added to its top. */
  fingerprint: string;
}

const mostHeadingBytes = 256 * 1024;
const longestSubject = 200;

/** A signature covers the last of two such fields, and a reader takes the first. */
const singleFields = [
  'from',
  'to',
  'cc',
  'date',
  'subject',
  'message-id',
  'content-type',
  'content-transfer-encoding',
];

/** Undefined for a mail that has no one sender, or that two readers could read differently. */
export async function readHeading(mail: Buffer): Promise<Heading | undefined> {
  const top = mail.toString('latin1', 0, mostHeadingBytes);
  const end = top.search(/\r?\n\r?\n/);
  if (end < 0 || /\r(?!\n)/.test(top.slice(0, end))) return undefined;

  const { headers, subject = '' } = await PostalMime.parse(mail.subarray(0, end));
  if (singleFields.some((name) => headers.filter(({ key }) => key === name).length > 1)) return undefined;
  const [from, ...others] = addressesIn(valueOf(headers, 'from'));
  if (!from || !isEmail(from) || others.length > 0) return undefined;

  const identity = ['message-id', 'date', 'subject'].map((name) => valueOf(headers, name));
  return {
    from,
    subject: subject
      .slice(0, longestSubject)
      .replace(/[\p{Cc}\p{Cs}]/gu, ' ')
      .trim(),
    author: authorOf(headers),
    fingerprint: digest(JSON.stringify([from, ...identity, digest(mail.toString('latin1', end))])),
  };
}

export function addressesIn(field: string): string[] {
  return addressParser(field, { flatten: true }).map(({ address = '' }) => plainAddress(address));
}

/** By RFC 3834, and by what programs write that do not follow it. */
function authorOf(headers: Header[]): Heading['author'] {
  const submitted = valueOf(headers, 'auto-submitted');
  const precedence = valueOf(headers, 'precedence');
  const isReply =
    /^auto-replied/i.test(submitted) ||
    /^auto_reply/i.test(precedence) ||
    /^multipart\/report/i.test(valueOf(headers, 'content-type')) ||
    headers.some(({ key }) => key === 'x-autoreply' || key === 'x-autorespond');
  if (isReply) return 'reply';
  return /^auto/i.test(submitted) || /^(bulk|junk|list)/i.test(precedence) ? 'program' : 'person';
}

function valueOf(headers: Header[], name: string): string {
  return headers.find(({ key }) => key === name)?.value.trim() ?? '';
}
