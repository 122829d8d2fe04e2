import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Problem } from '../../core/http/Problem';

export const voices = { en: 'en-us', es: 'es-419' } as const;

const run = promisify(execFile);
const limit = { timeout: 20_000 };

/** Turns text into a WAV file with eSpeak NG, where the server has that. */
export class Speech {
  private presence: Promise<boolean> | undefined;

  constructor(private readonly program: string) {}

  isAvailable(): Promise<boolean> {
    return (this.presence ??= run(this.program, ['--version'], limit).then(
      () => true,
      () => false,
    ));
  }

  async say(text: string, language: keyof typeof voices): Promise<Buffer> {
    if (!(await this.isAvailable()))
      throw new Problem(503, 'Speech is not configured on this server. Upload or record the prompt instead.');
    const folder = await mkdtemp(join(tmpdir(), 'patchbay-speech-'));
    const file = join(folder, 'said.wav');
    try {
      const saying = run(this.program, ['--stdin', '-v', voices[language], '-s', '150', '-w', file], limit);
      // It would read what stands in double brackets as phonemes.
      saying.child.stdin?.end(text.replace(/[[\]\p{Cc}]/gu, ' '));
      await saying;
      return await readFile(file);
    } finally {
      await rm(folder, { recursive: true });
    }
  }
}
