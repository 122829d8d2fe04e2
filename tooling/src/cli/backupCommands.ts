import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { Command } from '@patchbay/kit/cli/Command';
import { CommandError } from '@patchbay/kit/cli/CommandError';
import { checkBackup, errorMessage, restore, StartError } from '@patchbay/server';
import { whereCommandsGo, withServer } from './operatorApi';

const counted = (rows: number): string => `${rows.toLocaleString('en-US')} rows`;

export const backupCommand: Command = {
  summary: 'Write everything in the database to one file',
  help: `Usage: patchbay backup <file> [--overwrite]

Writes the whole installation, as it is at one moment, while the server goes on running. The
file appears only once it has been read back whole.

  --overwrite    Replace <file> if it exists

The backup does not hold the secret that SIP passwords and carrier keys are encrypted under.
Keep that too, in another place: it is PATCHBAY_SECRET, or else "secret" in the data folder.

${whereCommandsGo}`,
  operands: ['file to write'],
  options: { overwrite: { type: 'boolean' } },

  async run({ overwrite }, [file = '']) {
    if (!overwrite && existsSync(file))
      throw new StartError(`${file} exists. Add --overwrite to replace it.`);
    const draft = `${file}.${process.pid}.partial`;
    try {
      await withServer(async (server) =>
        pipeline(await server.backup(), createWriteStream(draft, { mode: 0o600, flush: true })),
      );
      const { rows } = await checkBackup(draft);
      await rename(draft, file);
      const megabytes = ((await stat(file)).size / 1e6).toFixed(1);
      console.log(`Wrote ${counted(rows)} to ${file} (${megabytes} MB).`);
      console.log(
        'Restoring it also takes the server\'s secret: PATCHBAY_SECRET, or "secret" in its data folder.',
      );
    } catch (cause) {
      await rm(draft, { force: true });
      if (cause instanceof StartError || cause instanceof CommandError) throw cause;
      throw new StartError(`No backup was written to ${file}: ${errorMessage(cause)}.`, { cause });
    }
  },
};

export const restoreCommand: Command = {
  summary: 'Fill an empty database from a backup',
  help: `Usage: patchbay restore <file> [--check]

Fills the empty database at DATABASE_URL, or else a new one in PATCHBAY_DATA_DIR, all or
nothing. The backup may be of either kind of database, and of this version or an earlier one.
Run it before a server first starts on that database.

  --check    Only read the file through, to see that it is whole`,
  operands: ["backup's file"],
  options: { check: { type: 'boolean' } },

  async run({ check }, [file = '']) {
    if (check) {
      const { rows, createdAt } = await checkBackup(file);
      return console.log(`${file} is whole: ${counted(rows)}, as of ${createdAt}.`);
    }
    const { rows, createdAt, hasSecret } = await restore(process.env, file);
    console.log(`Restored ${counted(rows)}, as of ${createdAt}.`);
    if (hasSecret) return;
    console.log(
      'Before you start a server, set PATCHBAY_SECRET to the secret of the one that was backed up.\n' +
        'If that had none set, it is the file "secret" in its data folder.',
    );
  },
};
