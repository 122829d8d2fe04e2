import { ParseSpeeds, PDFArray, PDFDict, PDFDocument, PDFName, PDFNumber } from '@cantoo/pdf-lib';
import { invalid } from '../../core/http/Problem';
import { longestPageInches, mostPages, tooManyPages } from './limits';

const pointsPerInch = 72;
/** Far more than the most pages need. It ends a tree that loops. */
const mostBranches = 10 * mostPages;

/**
 * Refuses a PDF whose pages are too many or too large. They are counted, since the count that a PDF gives may be
 * false. One that cannot be opened here is left to the switch, which repairs more and holds it to the same pages.
 */
export async function checkPdf(file: Buffer): Promise<void> {
  const root = await pageTreeOf(file).catch(() => undefined);
  if (!root) return;
  if ((numberAt(root, 'Count') ?? 0) > mostPages) throw tooManyPages();

  const pending = [{ node: root, points: 0 }];
  let [pages, branches] = [0, 0];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { node } = next;
    // A page without a size has that of the branch above it.
    const points = longestSideOf(node) ?? next.points;
    const kids = node.lookup(PDFName.of('Kids'));
    if (kids instanceof PDFArray) {
      if (++branches > mostBranches) throw invalid({ file: 'The pages of this PDF are damaged.' });
      if (kids.size() > mostPages) throw tooManyPages();
      for (const kid of itemsOf(kids)) if (kid instanceof PDFDict) pending.push({ node: kid, points });
    } else if (++pages > mostPages) throw tooManyPages();
    else if (points * (numberAt(node, 'UserUnit') ?? 1) > longestPageInches * pointsPerInch)
      throw invalid({ file: `A page of this PDF is too large. It may measure ${longestPageInches} inches.` });
  }
}

async function pageTreeOf(file: Buffer): Promise<PDFDict | undefined> {
  // A statement that is only protected against editing opens with the empty password.
  const options = { password: '', parseSpeed: ParseSpeeds.Fastest, updateMetadata: false };
  const tree = (await PDFDocument.load(file, options)).catalog.lookup(PDFName.of('Pages'));
  return tree instanceof PDFDict ? tree : undefined;
}

function longestSideOf(node: PDFDict): number | undefined {
  const box = node.lookup(PDFName.of('MediaBox'));
  if (!(box instanceof PDFArray)) return undefined;
  const [left = 0, bottom = 0, right = 0, top = 0] = [0, 1, 2, 3].map((index) => numberOf(box.lookup(index)));
  return Math.max(Math.abs(right - left), Math.abs(top - bottom));
}

function itemsOf(array: PDFArray): unknown[] {
  return Array.from({ length: array.size() }, (_, index) => array.lookup(index));
}

function numberAt(node: PDFDict, key: string): number | undefined {
  return numberOf(node.lookup(PDFName.of(key)));
}

function numberOf(value: unknown): number | undefined {
  return value instanceof PDFNumber ? value.asNumber() : undefined;
}
