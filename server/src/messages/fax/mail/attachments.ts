// Makes one document of what is attached to a mail. It runs in a worker.
import { PDFDocument } from '@cantoo/pdf-lib';
import { maxUploadBytes, messageLimits } from '@patchbay/shared-api/rules';
import PostalMime, { type Attachment } from 'postal-mime';
import sharp from 'sharp';
import { invalid, Problem } from '../../../core/http/Problem';
import { pdfType } from '../../formats/document';
import { inspect, type Inspected } from '../../formats/inspect';
import { mostPages, tooManyPages } from '../../formats/limits';
import { toPdf } from '../../formats/render';
import { tiffType } from '../../formats/tiff';
import { typeset } from '../../formats/typeset';

export interface MailedFax {
  fileName?: string;
  document: Inspected & { content: Buffer };
}

interface Part {
  name: string;
  type: string;
  content: Buffer;
  /** Shown within the text, as a signature's logo is. */
  isEmbedded: boolean;
}

/** What mail programs attach by themselves. Exchange makes `ATT00001.txt` of text that follows an attachment. */
const incidental = {
  type: /^(application\/((x-)?pkcs7-signature|pgp-(signature|keys)|applefile|ics)|text\/((x-)?vcard|directory|calendar))$/,
  name: /\.(p7s|vcf)$|^ATT\d+\.(txt|html?)$/i,
};
/** These are text too, but their sender does not mean the source to be faxed. */
const markup = /^(message\/rfc822|text\/html|image\/svg)/;
/** In dots. A phone embeds its photos in the text as well, and they are larger than this on both sides. */
const largestLogo = 700;
const largestLogoBytes = 100 * 1024;

/** Undefined when nothing is attached. The mail's own text is never faxed. */
export async function faxOfMail(mail: Buffer): Promise<MailedFax | undefined> {
  const parts = await documentsIn(mail);
  const [first] = parts;
  if (!first) return undefined;
  if (parts.reduce((sum, { content }) => sum + content.length, 0) > maxUploadBytes)
    throw invalid({ file: 'The attachments are larger than 10 MB in all. Send them in parts.' });

  const names = parts.map(({ name }) => name).filter(Boolean);
  return {
    fileName: [...names.join(', ')].slice(0, messageLimits.fileName).join('') || undefined,
    document: parts.length === 1 ? await naming(first, check) : await join(parts),
  };
}

async function documentsIn(mail: Buffer): Promise<Part[]> {
  const { attachments, html = '' } = await PostalMime.parse(mail).catch(() => {
    throw invalid({ file: 'This mail is damaged, or has too many parts.' });
  });
  const parts: Part[] = [];
  for (const part of attachments.map((attachment) => partOf(attachment, html))) {
    if (incidental.type.test(part.type) || incidental.name.test(part.name)) continue;
    if (!(await isLogo(part))) parts.push(part);
  }
  return parts;
}

function partOf({ filename, mimeType, content, disposition, contentId }: Attachment, html: string): Part {
  const name = (filename ?? '').replace(/[\p{Cc}\p{Cs}]/gu, ' ').trim();
  const isShown = contentId !== undefined && html.includes(`cid:${contentId.replace(/^<|>$/g, '')}`);
  return {
    name,
    type: mimeType,
    content: typeof content === 'string' ? Buffer.from(content) : Buffer.from(new Uint8Array(content)),
    // Outlook attaches the pictures of a forwarded signature under such names.
    isEmbedded:
      isShown ||
      (mimeType.startsWith('image/') && (disposition !== 'attachment' || /^image\d{3}\./.test(name))),
  };
}

async function isLogo({ isEmbedded, type, content }: Part): Promise<boolean> {
  if (!isEmbedded || type === pdfType) return false;
  const size = await sharp(content)
    .metadata()
    .catch(() => undefined);
  if (size) return Math.min(size.width, size.height) <= largestLogo;
  return type.startsWith('image/') && content.length <= largestLogoBytes;
}

async function check({ type, content }: Part): Promise<MailedFax['document']> {
  if (markup.test(type)) throw invalid({ file: 'A mail or a web page cannot be faxed. Send it as a PDF.' });
  return { content, ...(await inspect(content)) };
}

async function join(parts: Part[]): Promise<MailedFax['document']> {
  const whole = await PDFDocument.create({ updateMetadata: false });
  for (const part of parts) {
    const source = await naming(part, openAsPdf);
    if (whole.getPageCount() + source.getPageCount() > mostPages) throw tooManyPages();
    for (const page of await whole.copyPages(source, source.getPageIndices())) whole.addPage(page);
  }
  return { contentType: pdfType, content: Buffer.from(await whole.save()), pages: whole.getPageCount() };
}

async function openAsPdf(part: Part): Promise<PDFDocument> {
  const pdf = await pdfOf(await check(part));
  try {
    const opened = pdf && (await PDFDocument.load(pdf, { password: '', updateMetadata: false }));
    if (opened?.getPageCount()) return opened;
  } catch {
    // Refused below, like one without pages.
  }
  throw invalid({
    file: 'It is damaged or has a password, so it cannot be joined to the other attachments.',
  });
}

async function pdfOf({ contentType, content }: MailedFax['document']): Promise<Buffer | undefined> {
  if (contentType === pdfType) return content;
  if (contentType === tiffType) return toPdf(content);
  if (contentType.startsWith('text/plain')) return typeset(content);
  // Only the switch can lay it out.
  throw invalid({ file: 'A Word file must be the only attachment. Send it by itself, or as a PDF.' });
}

/** Has a refusal say which attachment it is about. */
function naming<Result>(part: Part, work: (part: Part) => Promise<Result>): Promise<Result> {
  return work(part).catch((error: unknown) => {
    if (!(error instanceof Problem) || !error.errors?.file) throw error;
    throw invalid({ ...error.errors, attachment: part.name });
  });
}
