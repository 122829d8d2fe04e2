// A voicemail's notice by SMS: queued, sent once, and followed until it has arrived.
import { missingPermission } from '@patchbay/shared-routing';
import { sql, type Selectable } from 'kysely';
import type { Transact, Tx } from '../../core/database/Database';
import type { TextMessages } from '../../core/database/tables.generated';
import { defineJob, type JobHandler } from '../../core/jobs/job';
import { queues } from '../../core/jobs/queues';
import { readInternationalCalling } from '../../customers/international/policy';
import type { Line } from '../../lines/lock';
import { Deferred } from '../../numbers/carrier/telnyx/failures';
import type { MailedLinks } from '../voicemail/MailedLinks';
import { markNotified } from '../voicemail/markNotified';
import { isOverLimit } from './limits';
import { readSender } from './sender';
import type { TextCarriers } from './TextCarriers';
import { wordsOf } from './wordsOf';

type Text = Selectable<TextMessages>;
type State = Pick<Text, 'status'> & { reason?: string };

const keptDays = 30;
/** The waits before each look at a text that is on its way. A phone that is off for longer leaves it `sent`. */
const followSeconds = [15, 60, 300, 1800];

const send = defineJob<{ textId: string }>('messages.send_text', {
  queue: queues.texts,
  topic: 'text_message',
});
const follow = defineJob<{ textId: string; carrierId: string; looks: number }>('messages.follow_text', {
  queue: queues.texts,
  topic: 'text_message',
});
const forget = defineJob('messages.forget_texts', {
  queue: queues.upkeep,
  topic: 'upkeep',
  everyMinutes: 1440,
});

export async function queueText(tx: Tx, line: Line, voicemailId: string, recipient: string): Promise<void> {
  const state = await firstState(tx, line, recipient);
  const { id } = await tx
    .insertInto('text_messages')
    .values({ phone_line_id: line.id, voicemail_id: voicemailId, recipient, ...state })
    .returning('id')
    .executeTakeFirstOrThrow();
  if (state.status === 'waiting') await send.enqueue(tx, { textId: id });
}

async function firstState(tx: Tx, line: Line, recipient: string): Promise<State> {
  if (missingPermission(line, await readInternationalCalling(tx, line.customer_id), recipient))
    return { status: 'failed', reason: 'This line may not call that number, so it may not text it.' };
  return { status: (await isOverLimit(tx, line.id, recipient)) ? 'limited' : 'waiting' };
}

export function textVoicemailNotices(
  carriers: TextCarriers,
  links: MailedLinks,
  publicUrl: string,
): JobHandler[] {
  return [
    send.handledBy({
      subject: async ({ textId }, tx) => (await findText(tx, textId))?.recipient,
      async run({ textId }, transact) {
        const text = await transact((tx) => findText(tx, textId));
        if (text?.status !== 'waiting') return;
        await sendOnce(carriers, transact, text, await wordsOf(transact, text, links, publicUrl));
      },
      async giveUp({ textId }, tx) {
        await move(tx, textId, 'waiting', { status: 'failed', reason: 'The carrier could not be reached.' });
      },
      async revive({ textId }, tx) {
        await move(tx, textId, 'failed', { status: 'waiting' });
      },
    }),
    follow.handledBy({
      subject: async ({ textId }, tx) => (await findText(tx, textId))?.recipient,
      async run({ textId, carrierId, looks }, transact) {
        const delivery = await (await carriers.of(transact))?.delivery(carrierId);
        if (delivery)
          await transact((tx) => record(tx, textId, 'sent', { ...delivery, id: carrierId }, looks));
      },
    }),
    forget.handledBy({
      run: (_, transact) =>
        transact(async (tx) => {
          const due = sql<Date>`now() - make_interval(days => ${keptDays})`;
          await tx.deleteFrom('text_messages').where('created_at', '<', due).execute();
        }),
    }),
  ];
}

/** The carrier cannot tell a repeat from a new text, and charges for each. So one whose answer is lost stays `unconfirmed`. */
async function sendOnce(
  carriers: TextCarriers,
  transact: Transact,
  { id, recipient }: Text,
  words: string | undefined,
): Promise<void> {
  const end = async (state: State): Promise<void> =>
    void (await transact((tx) => move(tx, id, 'waiting', state)));
  if (words === undefined)
    return end({ status: 'failed', reason: 'The message was gone before its notice was sent.' });
  const [carrier, sender] = [await carriers.of(transact), await transact(readSender)];
  if (!carrier || !sender.number) return end({ status: 'failed', reason: 'SMS notices are not set up.' });
  if (await carrier.hasOptedOut(recipient, sender.numbers_used)) return end({ status: 'opted_out' });

  if (!(await transact((tx) => move(tx, id, 'waiting', { status: 'unconfirmed' })))) return;
  try {
    const delivery = await carrier.send({ from: sender.number, to: recipient, text: words });
    await transact((tx) => record(tx, id, 'unconfirmed', delivery, 0));
  } catch (error) {
    if (error instanceof Deferred) await transact((tx) => move(tx, id, 'unconfirmed', { status: 'waiting' }));
    throw error;
  }
}

async function record(
  tx: Tx,
  textId: string,
  from: Text['status'],
  { id: carrierId, ...state }: State & { id?: string },
  looks: number,
): Promise<void> {
  const text = await move(tx, textId, from, state);
  const afterSeconds = followSeconds[looks];
  if (text?.status === 'delivered') await markNotified(tx, text.voicemail_id, text.recipient);
  if (text?.status === 'sent' && carrierId && afterSeconds)
    await follow.enqueue(tx, { textId, carrierId, looks: looks + 1 }, { afterSeconds });
}

/** Undefined if the text was not in the state `from`. */
function move(
  tx: Tx,
  id: string,
  from: Text['status'],
  { status, reason }: State,
): Promise<Text | undefined> {
  return tx
    .updateTable('text_messages')
    .set({ status, reason: reason ?? null })
    .where((eb) => eb.and({ id, status: from }))
    .returningAll()
    .executeTakeFirst();
}

function findText(tx: Tx, id: string): Promise<Text | undefined> {
  return tx.selectFrom('text_messages').selectAll().where('id', '=', id).executeTakeFirst();
}
