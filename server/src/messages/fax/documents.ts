import type { Tx } from '../../core/database/Database';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import type { Attachment } from '../../core/mail/Mailer';
import type { Offload } from '../../core/workers/FileWorkers';
import { TooDemanding } from '../../core/workers/task';
import { extensionOf, pdfType } from '../formats/document';
import { faxTasks } from '../formats/tasks';
import { tiffType } from '../formats/tiff';
import { readMessageFile, type MessageKey } from '../mailbox';
import { fileNameOf } from '../wording';
import { faxMessages } from './resource';

export interface FaxDocument {
  fax: Row<typeof faxMessages>;
  original: Attachment;
}

export function faxKey(lineId: string, id: string): MessageKey {
  return { table: 'fax_messages', lineId, id };
}

export async function readFax(tx: Tx, key: MessageKey): Promise<FaxDocument> {
  const file = await readMessageFile(tx, key);
  const fax = await get(tx, faxMessages, key.id);
  // Not the uploader's name for it, whose ending need not agree with what is inside.
  const otherEnd = fax.direction === 'inbound' ? fax.from_number : fax.to_number;
  const fileName = fileNameOf('fax', fax.created_at, otherEnd, extensionOf(file.contentType));
  return { fax, original: { ...file, fileName } };
}

/** Undefined for a text or Word file, and for a TIFF that is damaged or too demanding. Call it outside a transaction. */
export async function asPdf(offload: Offload, original: Attachment): Promise<Attachment | undefined> {
  if (original.contentType === pdfType) return original;
  if (original.contentType !== tiffType) return undefined;
  const content = await offload.run(faxTasks.tiffToPdf, original.content).catch((error: unknown) => {
    if (error instanceof TooDemanding) return undefined;
    throw error;
  });
  return content && { fileName: original.fileName.replace(/\w+$/, 'pdf'), contentType: pdfType, content };
}
