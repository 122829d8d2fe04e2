// How mails and file names speak of a message.
import type { Tx } from '../core/database/Database';
import { readerLanguage } from '../identity/language';
import { parseNumber } from '../numbers/parseNumber';
import { mailTexts, type MailTexts } from './mailTexts';

interface Message {
  phone_line_id: string;
  from_name: string | null;
  from_number: string | null;
  created_at: string;
}

export interface Wording {
  /** In the reader's language. */
  texts: MailTexts;
  caller: string;
  /** Who, for whom and when, a line each. */
  facts: string[];
}

export async function wordingOf(tx: Tx, message: Message, reader: string): Promise<Wording> {
  const language = await readerLanguage(tx, reader, message.phone_line_id);
  const texts = mailTexts[language];
  const { timezone, number_display } = await tx
    .selectFrom('voicemail_boxes as box')
    .leftJoin('phone_numbers as main', (join) =>
      join.onRef('main.phone_line_id', '=', 'box.phone_line_id').on('main.usage', '=', 'primary_number'),
    )
    .select(['box.timezone', 'main.number_display'])
    .where('box.phone_line_id', '=', message.phone_line_id)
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
  return { texts, caller, facts };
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
