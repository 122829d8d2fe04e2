// How mails and file names speak of a message.
import type { Tx } from '../core/database/Database';
import { parseNumber } from '../numbers/parseNumber';

interface Message {
  phone_line_id: string;
  from_name: string | null;
  from_number: string | null;
  created_at: string;
}

export interface Wording {
  caller: string;
  /** Who, for whom and when, a line each. */
  facts: string[];
}

export async function wordingOf(tx: Tx, message: Message): Promise<Wording> {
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
  const caller = [message.from_name, number].filter(Boolean).join(', ') || 'an unknown caller';
  const time = new Date(message.created_at).toLocaleString('en-US', {
    dateStyle: 'long',
    timeStyle: 'long',
    timeZone: timezone,
  });
  const facts = [
    `From: ${caller}`,
    ...(number_display ? [`To: ${number_display}`] : []),
    `Received: ${time}`,
  ];
  return { caller, facts };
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
