import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Journal } from './Journal';
import { journalName } from './journalLines';

let folder: string;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'patchbay-journal-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const append = (text: string | Buffer) => appendFileSync(join(folder, journalName), text);

async function drain(journal: Journal) {
  const seen: string[] = [];
  for (let look = 0; look < 6; look++) await journal.deliverNext(async (lines) => void seen.push(...lines));
  return seen;
}

test('lines that could not be delivered wait, also for the next agent', async () => {
  append('one\n');
  expect(await drain(new Journal(folder))).toEqual(['one']);
  append('two\n');
  await expect(new Journal(folder).deliverNext(() => Promise.reject(new Error('Away')))).rejects.toThrow(
    'Away',
  );
  expect(await drain(new Journal(folder))).toEqual(['two']);
});

test('half a line waits for the rest', async () => {
  const journal = new Journal(folder);
  append('one\ntw');
  expect(await drain(journal)).toEqual(['one']);
  append('o\n');
  expect(await drain(journal)).toEqual(['two']);
});

test('a long file is retired, and nothing that was written around that moment is lost', async () => {
  const journal = new Journal(folder, 4);
  append('one\n');
  for (let look = 0; look < 2; look++) await journal.deliverNext(async () => undefined);
  appendFileSync(join(folder, `${journalName}.old`), 'late\n');
  append('2\n');
  expect(await drain(journal)).toEqual(['late', '2']);
  expect(readdirSync(folder)).not.toContain(`${journalName}.old`);
});

test('the zeros that a power cut leaves hold nothing up', async () => {
  append(Buffer.alloc(50_000));
  append('\nafter\n');
  expect(await drain(new Journal(folder))).toContain('after');
});
