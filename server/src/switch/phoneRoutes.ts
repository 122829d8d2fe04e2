// What a customer does from a phone: hear voicemail, and turn forwarding on and off.
import { sql } from 'kysely';
import { Type } from 'typebox';
import type { Database, Transact } from '../core/database/Database';
import { bytes } from '../core/http/bytes';
import { Download } from '../core/http/Download';
import { forbidden, notFound } from '../core/http/Problem';
import { route, type Route } from '../core/http/route';
import type { Pins } from '../core/Pins';
import { id, nullable, object, oneOf, timestamp } from '../core/schema';
import { countAttempt, forgetAttempts } from '../identity/throttle';
import { playable } from '../messages/formats/playable';
import { changeMessage, readMessageFile } from '../messages/mailbox';
import { isMember } from '../office/mailboxes/mailboxes';
import { forwardByPhone } from './forwarding';
import { ownerOf } from './owner';

const mostMessages = 100;

const Mailbox = object({
  say_caller_id: Type.Boolean(),
  say_time: Type.Boolean(),
  say_duration: Type.Boolean(),
  timezone: Type.String(),
  messages: Type.Array(
    object({
      id: id(),
      from_number: nullable(Type.String()),
      created_at: timestamp(),
      duration: Type.Integer(),
      unread: Type.Boolean(),
    }),
    { description: `Up to ${mostMessages}: the unread ones first, and each kind oldest first` },
  ),
});

export function phoneRoutes(database: Database, pins: Pins): Route[] {
  /** The line stands where a user would, which is how the audit log knows that a change came from its phone. */
  async function asLine(ofSwitch: Transact, lineId: string): Promise<Transact> {
    return database.as({ partnerId: await ofSwitch((tx) => ownerOf(tx, 'line', lineId)), userId: lineId });
  }

  return [
    route({
      method: 'POST',
      path: '/switch/v1/mailbox/open',
      summary: 'Check a PIN, and list the messages. A wrong one answers 403, and after ten 429',
      access: 'switch',
      body: object({
        line_id: id(),
        pin: Type.Optional(Type.String({ maxLength: 100 })),
        member_line_id: Type.Optional({
          ...id(),
          description: 'A member of this shared mailbox who has opened their own',
        }),
      }),
      response: Mailbox,
      async handle({ body: { line_id, pin: given = '', member_line_id }, transact: ofSwitch }) {
        const transact = await asLine(ofSwitch, line_id);
        const {
          id: boxId,
          pin,
          skip_checkpin,
          ...box
        } = await transact((tx) =>
          tx
            .selectFrom('voicemail_boxes')
            .select(['id', 'pin', 'skip_checkpin', 'say_caller_id', 'say_time', 'say_duration', 'timezone'])
            .where('phone_line_id', '=', line_id)
            .executeTakeFirstOrThrow(() => notFound('voicemail box')),
        );
        if (
          !skip_checkpin &&
          !(member_line_id && (await transact((tx) => isMember(tx, line_id, member_line_id))))
        ) {
          const allowances = [{ key: `voicemail PIN of ${line_id}`, attempts: 10 }];
          await countAttempt(transact, allowances);
          if (!pins.matches(given, pin, boxId)) throw forbidden('This is not the PIN.');
          await forgetAttempts(transact, allowances);
        }

        const messages = await transact((tx) =>
          tx
            .selectFrom('voicemail_messages')
            .select(['id', 'from_number', 'duration', sql<string>`created_at`.as('created_at')])
            .select(sql<boolean>`read_at is null`.as('unread'))
            .where((eb) => eb.and({ phone_line_id: line_id, status: 'new' }))
            .orderBy('unread', 'desc')
            .orderBy('created_at')
            .limit(mostMessages)
            .execute(),
        );
        return { ...box, messages };
      },
    }),
    route({
      method: 'GET',
      path: '/switch/v1/mailbox/{line_id}/{message_id}',
      summary: "Get a message's audio",
      access: 'switch',
      response: bytes('A WAV file of 8 kHz, 16 bits and one channel'),
      async handle({ params: { line_id: lineId, message_id: id }, offload, transact: ofSwitch }) {
        const transact = await asLine(ofSwitch, lineId);
        const file = await transact((tx) => readMessageFile(tx, { table: 'voicemail_messages', lineId, id }));
        return new Download(`${id}.wav`, file.contentType, await playable(offload(), file.content));
      },
    }),
    route({
      method: 'POST',
      path: '/switch/v1/mailbox/mark',
      summary: 'Mark a message as heard, or move it to Trash',
      access: 'switch',
      body: object({ line_id: id(), id: id(), status: oneOf(['heard', 'deleted']) }),
      async handle({ body: { line_id: lineId, id, status }, transact: ofSwitch }) {
        const transact = await asLine(ofSwitch, lineId);
        const change = status === 'heard' ? { unread: false } : { status };
        await transact((tx) => changeMessage(tx, { table: 'voicemail_messages', lineId, id }, change));
      },
    }),
    route({
      method: 'POST',
      path: '/switch/v1/forwarding',
      summary: "Carry out a plan's `forwarding` step, under the same rules as in the portal",
      access: 'switch',
      body: object({
        line_id: id(),
        to: nullable(Type.String({ maxLength: 40, description: 'Null turns it off' })),
      }),
      async handle({ body: { line_id, to }, transact: ofSwitch }) {
        const transact = await asLine(ofSwitch, line_id);
        const changes = to === null ? { always_enabled: false } : { always_enabled: true, always: to };
        await transact((tx) => forwardByPhone(tx, line_id, changes));
      },
    }),
  ];
}
