import type { Tx } from '../core/database/Database';
import { conflict, Problem } from '../core/http/Problem';
import { defineJob, type JobHandler } from '../core/jobs/job';
import { queues } from '../core/jobs/queues';
import { alert } from '../identity/partner/notifications';
import type { Carriers } from './carrier/Carriers';
import { disconnect } from './disconnect';
import type { LockedNumber } from './lock';
import { shownNumber } from './shownNumber';

const giveBack = defineJob<{ id: string }>('release number', {
  queue: queues.carrier,
  topic: 'number_release',
  key: ({ id }) => id,
});

/** Deletes a number, and has a job give it back to the carrier. The row stays, for its aging and its history. */
export async function release(tx: Tx, number: LockedNumber, now: Date): Promise<void> {
  const { id, type, status, customer_id, number_display } = number;
  if (number.port_order_id)
    throw conflict(`${number_display} is being ported. Complete or cancel its port order first.`);
  if (status === 'pending')
    throw conflict(
      `${number_display} is still waiting for the carrier. Delete it once the order is settled.`,
    );
  if (customer_id) await disconnect(tx, number, now);

  const releasing = type !== 'external' && status !== 'ported_out';
  await tx.updateTable('phone_numbers').set({ status: 'deleted', releasing }).where('id', '=', id).execute();
  if (releasing) await giveBack.enqueue(tx, { id });
}

export function releaseNumbers(carriers: Carriers): JobHandler {
  return giveBack.handledBy({
    async run({ id }, transact) {
      // Once it is released someone may buy it again, and a job that is run twice must not take it from them.
      const waiting = await transact((tx) =>
        tx
          .selectFrom('phone_numbers')
          .select('number')
          .where('id', '=', id)
          .where('releasing', '=', true)
          .executeTakeFirst(),
      );
      if (!waiting) return;

      const carrier = await carriers.of(transact);
      const outcome = await carrier.release(waiting.number);
      if (outcome.status === 'refused')
        throw new Problem(502, `The carrier did not take the number back. ${outcome.reason}`);
      if (outcome.status === 'pending')
        throw new Problem(504, 'The carrier has not decided on the release yet.');
      await transact((tx) =>
        tx.updateTable('phone_numbers').set({ releasing: false }).where('id', '=', id).execute(),
      );
    },
    subject: shownNumber,
    giveUp: ({ id }, tx) => abandonRelease(tx, id),
    revive: ({ id }, tx) => resumeRelease(tx, id),
  });
}

async function resumeRelease(tx: Tx, id: string): Promise<void> {
  const { number, number_display } = await tx
    .updateTable('phone_numbers')
    .set({ releasing: true })
    .where('id', '=', id)
    .returning(['number', 'number_display'])
    .executeTakeFirstOrThrow();
  const inUse = await tx
    .selectFrom('phone_numbers')
    .select('id')
    .where('number', '=', number)
    .where('type', '<>', 'external')
    .where('status', 'not in', ['deleted', 'ported_out'])
    .executeTakeFirst();
  if (inUse) throw conflict(`${number_display} has been added again since, so it is not given back.`);
}

/** The carrier goes on charging for the number, so staff must hear of it. */
async function abandonRelease(tx: Tx, id: string): Promise<void> {
  const kept = await tx
    .updateTable('phone_numbers')
    .set({ releasing: false })
    .where('id', '=', id)
    .where('releasing', '=', true)
    .returning('number_display')
    .executeTakeFirst();
  if (!kept) return;
  await alert(tx, {
    en: {
      subject: `Number not released: ${kept.number_display}`,
      text: `The carrier has not taken ${kept.number_display} back, and may still charge for it. Release it in your account with the carrier.`,
    },
    es: {
      subject: `Número no liberado: ${kept.number_display}`,
      text: `El operador no recibió de vuelta el ${kept.number_display} y podría seguir cobrándolo. Libérelo en su cuenta con el operador.`,
    },
    path: '/partner/settings?tab=carrier',
  });
}
