import type { PortDocument } from '@patchbay/shared-api/rules';
import type { Tx } from '../../../core/database/Database';
import { deleteFiles, readFile, saveFile } from '../../../core/files/files';
import { invalid } from '../../../core/http/Problem';
import { checkCanBeFiled, lockOrder, type StoredOrder } from '../orders';

export async function replaceDocument(
  tx: Tx,
  id: string,
  kind: PortDocument,
  content: Buffer,
): Promise<void> {
  const order = await lockOrder(tx, id);
  checkCanBeFiled(order);
  const column = `${kind}_file_id` as const;
  const fileId = await saveFile(tx, { customerId: null, contentType: 'application/pdf', content });
  await tx.updateTable('port_orders').set(column, fileId).where('id', '=', id).execute();
  await deleteFiles(tx, [order[column]]);
}

/** The ids of the order's files. It refuses if one is missing. */
export function documentsOf(order: StoredOrder): Record<PortDocument, string> {
  const { authorization_file_id: authorization, bill_file_id: bill } = order;
  if (!authorization) throw invalid({ authorization: 'Upload the signed letter of authorization.' });
  if (!bill) throw invalid({ bill: 'Upload a recent bill from the present carrier.' });
  return { authorization, bill };
}

/** Each order has files of its own, since each erases them when it closes. */
export async function copyDocument(tx: Tx, fileId: string | null): Promise<string | null> {
  return fileId && saveFile(tx, { ...(await readFile(tx, fileId)), customerId: null });
}
