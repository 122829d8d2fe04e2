import { OfficeFile } from '../../core/files/OfficeFile';
import { invalid } from '../../core/http/Problem';
import { documentKind, pdfType } from './document';
import { mostDots, mostDotsInAll, mostPages, mostUnpackedWordBytes, tooManyPages } from './limits';
import { checkPdf } from './pdf';
import { isPhoto, photoToPdf } from './photo';
import { textPages } from './textPages';
import { tiffDirectory } from './tiff';

export interface Inspected {
  contentType: string;
  /** What to keep in place of the file: a photo's PDF. */
  content?: Buffer;
  /** Of a TIFF or a photo. Those of another file are recorded when the switch has sent them. */
  pages?: number;
}

/** Refuses a document that cannot be faxed, or is past a limit. It runs in a worker. */
export async function inspect(file: Buffer): Promise<Inspected> {
  if (isPhoto(file)) return { contentType: pdfType, content: await photoToPdf(file), pages: 1 };
  const kind = documentKind(file);
  if (!kind)
    throw invalid({
      file: 'This is not a text (UTF-8), PDF, Word, TIFF, JPEG or PNG file, or it is damaged.',
    });
  const { contentType, extension } = kind;
  if (extension === 'tif') return { contentType, pages: checkTiff(file) };
  if (extension === 'txt') textPages(file.toString());
  if (extension === 'pdf') await checkPdf(file);
  if (extension === 'docx') await checkWordFile(file);
  return { contentType };
}

/** Returns how many pages it has. */
function checkTiff(file: Buffer): number {
  const dots = (tiffDirectory(file) ?? []).map(({ width, height }) => width * height);
  if (dots.length > mostPages) throw tooManyPages();
  if (Math.max(...dots) > mostDots || dots.reduce((sum, each) => sum + each, 0) > mostDotsInAll)
    throw invalid({ file: 'The pages of this TIFF are too large. Scan them at 300 dots an inch or less.' });
  return dots.length;
}

/** Only laying it out gives its true pages, which the switch does. Word notes those that it last showed. */
async function checkWordFile(content: Buffer): Promise<void> {
  const refuseDamaged = (): never => {
    throw invalid({ file: 'This Word file is damaged. Save it again, or send it as a PDF.' });
  };
  const file = await OfficeFile.open(content).catch(refuseDamaged);
  if (file.unpackedBytes > mostUnpackedWordBytes)
    throw invalid({ file: 'This Word file is too large to open. Send it as a PDF.' });

  let [element, pages] = ['', 0];
  await file
    .visit('docProps/app.xml', {
      open: (name) => (element = name),
      text: (text) => element === 'Pages' && (pages = Number(text)),
      close: () => (element = ''),
    })
    .catch(refuseDamaged);
  if (pages > mostPages) throw tooManyPages();
}
