// How mails and file names speak of a message.
import { parseNumber } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import type { Language } from '../core/language/languages';
import { readerLanguage } from '../identity/language';
import { mailTexts, type MailTexts } from './mailTexts';

interface Message {
  customer_id: string;
  phone_line_id: string;
  from_name: string | null;
  from_number: string | null;
  created_at: string;
}

export interface Wording {
  /** The reader's. */
  language: Language;
  texts: MailTexts;
  caller: string;
  /** Who, for whom and when, a line each. */
  facts: string[];
}

export async function wordingOf(tx: Tx, message: Message, reader: string): Promise<Wording> {
  const language = await readerLanguage(tx, reader, message.customer_id);
  const texts = mailTexts[language];
  const { timezone, number_display } = await tx
    .selectFrom('customers')
    .select([
      // Nobody can set the zone of a box that its line's mode has no use for.
      sql<string>`coalesce(
        (select box.timezone from voicemail_boxes as box join phone_lines as lines on lines.id = box.phone_line_id
          where lines.id = ${message.phone_line_id} and mode in ('voice_fax', 'voice')),
        customers.timezone)`.as('timezone'),
      sql<string | null>`(
        select number_display from phone_numbers
         where phone_line_id = ${message.phone_line_id} and usage = 'primary_number')`.as('number_display'),
    ])
    .where('id', '=', message.customer_id)
    .executeTakeFirstOrThrow();

  const number =
    message.from_number && (parseNumber(message.from_number)?.number_display ?? message.from_number);
  const caller = [message.from_name, number].filter(Boolean).join(', ') || texts.unknownCaller;
  const time = new Date(message.created_at).toLocaleString(`${language}-US`, {
    dateStyle: 'long',
    timeStyle: 'long',
    timeZone: timezone,
  });
  const facts = [
    texts.from(caller),
    ...(number_display ? [texts.to(number_display)] : []),
    texts.received(time),
  ];
  return { language, texts, caller, facts };
}

/** Such as `voicemail-2026-03-01-15125550142.wav`. */
export function fileNameOf(
  kind: string,
  created_at: string,
  number: string | null,
  extension: string,
): string {
  const parts = [kind, new Date(created_at).toISOString().slice(0, 10), number?.replace('+', '')];
  return `${parts.filter(Boolean).join('-')}.${extension}`;
}
