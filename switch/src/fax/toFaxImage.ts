import { CannotConfine, findOnPath, runConfined, type Confined } from './confined';

/** Something is wrong with the document, or with what this switch can read. The message is for the fax's sender. */
export class Unfaxable extends Error {}

/** The portal's limit too, which it cannot check for a Word file or for a PDF that it cannot open. */
const mostPages = 500;
const limits = { seconds: 120, memoryBytes: 2 * 2 ** 30, outputBytes: 256 * 2 ** 20 };

/** US Letter in a fax's fine resolution. */
const faxPage = ['-sDEVICE=tiffg4', '-r204x196', '-g1728x2156', '-dPDFFitPage'];

const reasons = {
  failed: 'The document could not be read. It may be damaged, or protected by a password.',
  'too slow': 'The document took too long to prepare. Send it in parts, or save it in a simpler form.',
  'too large': 'The document makes too large a fax. Send it in parts.',
};

interface Conversion extends Pick<Confined, 'args' | 'input' | 'output' | 'signal'> {
  /** What the sender is told if the program is not installed. */
  missing: string;
}

/** A PDF or a Word file as the kind of TIFF that a fax call carries. */
export async function toFaxImage(
  { type, content }: { type: string; content: Buffer },
  signal: AbortSignal,
): Promise<Buffer> {
  const pdf = type === 'application/pdf' ? content : await wordToPdf(type, content, signal);
  const image = await convert('gs', {
    args: [
      ...['-q', '-dSAFER', '-dBATCH', '-dNOPAUSE', ...faxPage],
      // One page past the limit shows that there are too many.
      ...[`-dLastPage=${mostPages + 1}`, '-sOutputFile=fax.tif', 'document.pdf'],
    ],
    input: { name: 'document.pdf', content: pdf },
    output: 'fax.tif',
    signal,
    missing: 'The phone system cannot send faxes, because Ghostscript is not installed on it.',
  });
  if (hasTooManyPages(image))
    throw new Unfaxable(`A fax may have ${mostPages} pages at most, and this has more. Send it in parts.`);
  return image;
}

function wordToPdf(type: string, content: Buffer, signal: AbortSignal): Promise<Buffer> {
  const name = type === 'application/msword' ? 'document.doc' : 'document.docx';
  return convert('soffice', {
    args: ['-env:UserInstallation=file:///tmp/profile', '--headless', '--convert-to', 'pdf', name],
    input: { name, content },
    output: 'document.pdf',
    signal,
    missing: 'Word files cannot be faxed here, because LibreOffice is not installed. Send it as a PDF.',
  });
}

async function convert(name: string, { missing, ...job }: Conversion): Promise<Buffer> {
  const program = findOnPath(name);
  if (!program) throw new Unfaxable(missing);
  const outcome = await runConfined({ ...job, program, limits }).catch((cause: unknown) => {
    if (!(cause instanceof CannotConfine)) throw cause;
    const reason = 'The phone system cannot open documents safely, so it sends no faxes. Tell your provider.';
    throw new Unfaxable(reason, { cause });
  });
  if ('failure' in outcome) throw new Unfaxable(reasons[outcome.failure]);
  return outcome.output;
}

/** Follows a TIFF's chain of directories, of which each page has one. */
function hasTooManyPages(tiff: Buffer): boolean {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const isLittleEndian = tiff.toString('latin1', 0, 2) === 'II';
  let directory = view.getUint32(4, isLittleEndian);
  for (let pages = 0; directory !== 0 && pages < mostPages; pages++)
    directory = view.getUint32(
      directory + 2 + view.getUint16(directory, isLittleEndian) * 12,
      isLittleEndian,
    );
  return directory !== 0;
}
