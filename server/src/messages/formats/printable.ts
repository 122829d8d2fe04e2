import type { StoredFile } from '../../core/files/files';
import { invalid } from '../../core/http/Problem';
import type { Offload } from '../../core/workers/FileWorkers';
import { pdfType } from './document';
import { faxTasks } from './tasks';
import { tiffType } from './tiff';

/** Text or a TIFF as a PDF, which a switch can make a fax of. Any other file is returned as it is. */
export async function printable(offload: Offload, file: StoredFile): Promise<StoredFile> {
  const isText = file.contentType.startsWith('text/plain');
  if (!isText && file.contentType !== tiffType) return file;
  const content = await offload.run(isText ? faxTasks.typeset : faxTasks.tiffToPdf, file.content);
  if (!content) throw invalid({ file: 'A page of this TIFF is damaged.' });
  return { contentType: pdfType, content };
}
