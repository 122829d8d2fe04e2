import { randomInt } from 'node:crypto';
import { officeCodes, officeLimits } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { readFile, type StoredFile } from '../../core/files/files';
import { conflict, notFound } from '../../core/http/Problem';
import { get } from '../../core/list/read';
import { lockCustomer } from '../../customers/customers';
import { saveSound } from '../sounds';
import { menus } from './menus';

const codeLifeMs = 15 * 60_000;

/** The database deletes the file that this replaces. Without `wav` the menu has the switch's own prompt again. */
export async function setPrompt(
  tx: Tx,
  menuId: string,
  wav: Buffer | null,
  prompt_text: string | null = null,
): Promise<void> {
  const { customer_id } = await get(tx, menus, menuId);
  await lockCustomer(tx, customer_id);
  const prompt_file_id = wav && (await saveSound(tx, customer_id, wav, officeLimits.promptSeconds));
  await tx
    .updateTable('menus')
    .set({ prompt_file_id, prompt_text, recording_code: null, recording_until: null })
    .where('id', '=', menuId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(menus.noun));
}

export async function readPrompt(tx: Tx, menuId: string): Promise<StoredFile> {
  const menu = await tx
    .selectFrom('menus')
    .select('prompt_file_id')
    .where('id', '=', menuId)
    .executeTakeFirst();
  if (!menu?.prompt_file_id) throw notFound('prompt');
  return readFile(tx, menu.prompt_file_id);
}

/** Lets any of the customer's phones record the prompt, once. */
export async function expectRecording(tx: Tx, menuId: string): Promise<{ dial: string; until: string }> {
  const recording_code = String(randomInt(100_000, 1_000_000));
  const until = new Date(Date.now() + codeLifeMs).toISOString();
  await tx
    .updateTable('menus')
    .set({ recording_code, recording_until: until })
    .where('id', '=', menuId)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(menus.noun));
  return { dial: officeCodes.recordPrompt + recording_code, until };
}

/** The report may have waited on the switch. A prompt that has been given since has used up the code, and stands. */
export async function takeRecording(tx: Tx, menuId: string, code: string, wav: Buffer): Promise<void> {
  await tx
    .selectFrom('menus')
    .select('id')
    .where((eb) => eb.and({ id: menuId, recording_code: code }))
    .executeTakeFirstOrThrow(() => conflict('The prompt has been changed since.'));
  await setPrompt(tx, menuId, wav);
}
