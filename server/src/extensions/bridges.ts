import type { Tx } from '../core/database/Database';
import { explain } from '../core/database/violations';
import { saveFile, type Media } from '../core/files/files';
import { invalid, notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Row } from '../core/list/resource';
import type { Pins } from '../core/Pins';
import { wavSeconds, wavType } from '../messages/formats/wav';
import { pointNumbers } from '../numbers/pointNumbers';
import { addEntry, changeEntry, type EntryKey } from './dialPlan';
import { bridgeRecordings, bridges } from './resource';
import type { BridgeChanges, NewBridge } from './schemas';

type Bridge = Row<typeof bridges>;

const explainSettings = explain({
  the_pins_differ: () => invalid({ pin2: 'Must differ from the participant PIN.' }),
  waiting_needs_a_host: () =>
    invalid({ pin2: 'A waiting room, and ending when the last host leaves, need a host PIN.' }),
});

export async function createBridge(
  tx: Tx,
  pins: Pins,
  customer_id: string,
  bridge: NewBridge,
): Promise<Bridge> {
  const { extension, display_name, omit, desc, number_ids = [], ...settings } = bridge;
  const id = await addEntry(tx, customer_id, 'bridge', { extension, display_name, omit, desc });
  await tx
    .insertInto('conference_bridges')
    .values({ id, customer_id, ...settings, ...sealed(pins, id, bridge) })
    .execute()
    .catch(explainSettings);
  await pointNumbers(tx, { id, customer_id }, number_ids);
  return get(tx, bridges, id);
}

export async function updateBridge(
  tx: Tx,
  pins: Pins,
  key: EntryKey,
  changes: BridgeChanges,
): Promise<Bridge> {
  const { extension, display_name, omit, desc, number_ids, ...settings } = changes;
  await changeEntry(tx, key, 'bridge', { extension, display_name, omit, desc });
  if (Object.keys(settings).length > 0)
    await tx
      .updateTable('conference_bridges')
      .set({ ...settings, ...sealed(pins, key.id, changes) })
      .where('id', '=', key.id)
      .execute()
      .catch(explainSettings);
  if (number_ids) await pointNumbers(tx, key, number_ids);
  return get(tx, bridges, key.id);
}

type BridgePins = Pick<BridgeChanges, 'pin1' | 'pin2'>;

function sealed(pins: Pins, id: string, { pin1, pin2 }: BridgePins): BridgePins {
  return { pin1: pin1 && pins.seal(pin1, id), pin2: pin2 && pins.seal(pin2, id) };
}

export async function saveRecording(tx: Tx, bridge_id: string, audio: Media, at: string): Promise<string> {
  const { customer_id } = await tx
    .selectFrom('conference_bridges')
    .select('customer_id')
    .where('id', '=', bridge_id)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => notFound(bridges.noun));
  const file_id = await saveFile(tx, { ...audio, customerId: customer_id, contentType: wavType });
  const { id } = await tx
    .insertInto('bridge_recordings')
    .values({
      customer_id,
      bridge_id,
      file_id,
      duration: Math.round(wavSeconds(audio.content, audio.staged?.size) ?? 0),
      created_at: at,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function fileOfRecording(tx: Tx, id: string): Promise<string> {
  const { file_id } = await tx
    .selectFrom('bridge_recordings')
    .select('file_id')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => notFound(bridgeRecordings.noun));
  return file_id;
}
