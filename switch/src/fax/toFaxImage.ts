import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** Something is wrong with the document, or with what this switch can read. The message is for the fax's sender. */
export class Unfaxable extends Error {}

/** US Letter in a fax's fine resolution. */
const faxPage = ['-sDEVICE=tiffg4', '-r204x196', '-g1728x2156', '-dPDFFitPage'];

/** Writes a PDF or a Word file to `target` as the kind of TIFF that a fax call carries. */
export async function toFaxImage(
  { type, content }: { type: string; content: Buffer },
  target: string,
): Promise<void> {
  const folder = `${target}.parts`;
  await mkdir(folder, { recursive: true });
  try {
    const pdf = join(folder, 'document.pdf');
    if (type === 'application/pdf') await writeFile(pdf, content);
    else await wordToPdf(folder, type === 'application/msword' ? 'document.doc' : 'document.docx', content);

    await convert(
      'gs',
      ['-q', '-dSAFER', '-dBATCH', '-dNOPAUSE', ...faxPage, `-sOutputFile=${target}`, pdf],
      {
        missing: 'The phone system cannot send faxes, because Ghostscript is not installed on it.',
        output: target,
      },
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function wordToPdf(folder: string, name: string, content: Buffer): Promise<void> {
  await writeFile(join(folder, name), content);
  const profile = `-env:UserInstallation=file://${folder}/profile`;
  await convert(
    'soffice',
    [profile, '--headless', '--convert-to', 'pdf', '--outdir', folder, join(folder, name)],
    {
      missing: 'Word files cannot be faxed here, because LibreOffice is not installed. Send it as a PDF.',
      output: join(folder, 'document.pdf'),
    },
  );
}

/** Both programs can end well having written nothing. */
async function convert(
  program: string,
  args: string[],
  { missing, output }: { missing: string; output: string },
): Promise<void> {
  const unreadable = 'The document could not be read. It may be damaged, or protected by a password.';
  // The document is a customer's, so what reads it gets neither the portal's token nor the trunk's password.
  const env = { PATH: process.env.PATH, HOME: process.env.HOME };
  await promisify(execFile)(program, args, { env, timeout: 120_000, killSignal: 'SIGKILL' }).catch(
    (error: unknown) => {
      throw new Unfaxable(Object(error).code === 'ENOENT' ? missing : unreadable);
    },
  );
  if (!existsSync(output)) throw new Unfaxable(unreadable);
}
