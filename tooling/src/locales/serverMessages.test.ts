import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { workspaceRoot } from '../workspace';
import { messagesIn } from './serverMessages';

test.each([
  ["conflict('It is taken.')", ['It is taken.']],
  ['invalid({ mac: `${mac} is on row ${row}.` })', ['{0} is on row {1}.']],
  ["`It has ${count} ${count === 1 ? 'line' : 'lines'}.`", ['It has {0} line.', 'It has {0} lines.']],
  ["const why = isOff ? 'is off' : 'is full'; conflict(`${name} ${why}`)", ['{0} is off', '{0} is full']],
  ['`The fax broke off: ${cause}`', ['The fax broke off: {0}']],
  ["new Error('A count returned no row.'); log.warn('It is late.')", []],
  ["({ summary: 'List the lines.', en: { text: 'You have mail.' }, mode: 'Voice only' })", []],
])('%s says %j', (source, messages) => {
  expect(messagesIn(source)).toEqual(messages);
});

describe("the server's messages", () => {
  const read = (file: string) => readFileSync(join(workspaceRoot, file), 'utf8');
  const spanish = JSON.parse(read('server/src/core/language/es/messages.json'));
  // These speak only to operators, to remotes' teams and to the switch.
  const notForUsers =
    /\.test\.ts$|\.generated\.|\/(testing|demo|operations|remotes|portal|database)\/|^server\/src\/switch\//;
  const sources = ['server/src', 'shared-api/src/rules', 'shared-routing/src/numbers', 'switch/src/fax']
    .flatMap((folder) =>
      readdirSync(join(workspaceRoot, folder), { recursive: true }).map((file) => `${folder}/${file}`),
    )
    .filter((file) => file.endsWith('.ts') && !notForUsers.test(file))
    .concat('switch/src/outbox/eventsOf.ts')
    .map(read);
  const said = new Set(sources.flatMap(messagesIn));

  test('are each in Spanish', () => {
    expect(said.size).toBeGreaterThan(400);
    expect([...said].filter((message) => !(message in spanish))).toEqual([]);
  });

  test('are whole sentences, and not values in a row', () => {
    expect([...said].filter((message) => !/[a-z]/.test(message))).toEqual([]);
  });

  test('keep their values in Spanish', () => {
    const valuesOf = (text: string) => [...new Set(text.match(/\{\d+/g))].sort().join();
    expect(
      Object.keys(spanish).filter((english) => valuesOf(english) !== valuesOf(spanish[english])),
    ).toEqual([]);
  });

  test('are all that is translated', () => {
    const code = sources.join() + read('server/schema.sql');
    const isUsed = (english: string) =>
      said.has(english) || english.split(/\{\d+\}/).every((part) => code.includes(part));
    expect(Object.keys(spanish).filter((english) => !isUsed(english))).toEqual([]);
  });
});
