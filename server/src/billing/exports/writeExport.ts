import { strToU8, zipSync } from 'fflate';
import { csvType } from './csv';
import type { Entry } from './entries';
import { plainFile, quickBooksFiles, xeroFiles, type Accounts } from './formats';

export interface ExportOrder {
  product: 'xero' | 'quickbooks' | 'csv';
  entries: Entry[];
  accounts: Accounts;
}

/** One CSV file, or a ZIP file where there are several. It runs in a worker. */
export async function writeExport({
  product,
  entries,
  accounts,
}: ExportOrder): Promise<{ name: string; type: string; content: Buffer }> {
  const writers = {
    xero: () => xeroFiles(entries, accounts),
    quickbooks: () => quickBooksFiles(entries),
    csv: () => ({ 'invoice-lines.csv': plainFile(entries) }),
  };
  const files = Object.entries(writers[product]());
  const [only] = files;
  if (only && files.length === 1) return { name: only[0], type: csvType, content: Buffer.from(only[1]) };
  const archive = zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])));
  return { name: `${product}.zip`, type: 'application/zip', content: Buffer.from(archive) };
}
