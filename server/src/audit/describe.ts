import type { Db } from '../core/database/Database';
import { locales, type Language } from '../core/language/languages';
import { translate } from '../core/language/translate';
import type { Audited, Link } from './audited';
import { changesOf, fieldsOf, type Change, type Sides } from './changesOf';
import type { Reading } from './fields';
import type { LookUp, Records, Reference } from './Records';
import { verbOf, verbs } from './verbs';

export interface Entry extends Sides {
  action: string;
  deletes: boolean;
  resource: string;
  resource_id: string;
  phone_line_id: string | null;
  user_name: string | null;
}

export interface Named {
  name: string;
  /** Null once it is deleted, or where no screen shows it. */
  link: Link | null;
}

export interface Description {
  actor: string;
  deed: string;
  subject: Named | null;
  line: Named | null;
  changes: Change[];
}

export interface Audience {
  language: Language;
  timeZone: string;
}

const phrases = { formerUser: 'A former user', apiKey: 'API key', gone: 'no longer there' };

/** The texts that are no domain's. */
export const ownWords = [...Object.values(verbs), ...Object.values(phrases), 'Customer'];

/** Puts entries into the reader's words, with two more queries however many they are. */
export async function describeEntries<Item extends Entry>(
  db: Db,
  records: Records,
  entries: Item[],
  audience: Audience,
): Promise<(Item & { description: Description })[]> {
  const own = await records.load(db, entries.map(recordOf));
  const others = await records.load(
    db,
    entries.flatMap((entry) => {
      const record = records.of(entry.resource);
      return [subjectOf(entry, record, own), lineOf(entry) ?? [], ...referencesIn(entry, record)].flat();
    }),
  );
  const lookUp: LookUp = (reference) => own(reference) ?? others(reference);
  return entries.map((entry) => ({ ...entry, description: describe(entry, records, lookUp, audience) }));
}

function describe(entry: Entry, records: Records, lookUp: LookUp, audience: Audience): Description {
  const say = (english: string): string => translate(english, audience.language);
  const named = (reference: Reference | undefined): Named | null => {
    const known = reference && lookUp(reference);
    if (!reference || !known?.name) return null;
    const { spell, link } = records.of(reference.table);
    const isThere = known.exists && known.row.status !== 'deleted';
    return { name: spell?.(known.name) ?? known.name, link: (isThere && link?.(known.row)) || null };
  };

  const record = records.of(entry.resource);
  const row = lookUp(recordOf(entry))?.row ?? {};
  const reading: Reading = {
    locale: locales[audience.language],
    timeZone: audience.timeZone,
    say,
    currency: typeof row.currency === 'string' ? row.currency : undefined,
    nameOf: (table, id) => named({ table, id })?.name ?? say(phrases.gone),
  };
  const changes = changesOf(record, entry, reading);
  const identity = (record.identifiedBy ?? []).filter(
    (name) => !(name in { ...entry.before, ...entry.after }),
  );
  const unchanged = Object.fromEntries(identity.map((name) => [name, row[name]]));
  const isUpdate = entry.action === 'update';

  const whole = subjectOf(entry, record, lookUp);
  const subject = named(whole);
  const verb = verbOf(entry.deletes ? 'delete' : entry.action);
  const noun = subject ? record.noun : (record.unnamed ?? record.noun);
  return {
    actor: entry.user_name?.replace(/(?<=\()API key(?=\)$)/, say(phrases.apiKey)) ?? say(phrases.formerUser),
    deed: contracted(`${say(verb)} ${say(noun)}`),
    subject,
    line: whole.table === 'phone_lines' ? null : named(lineOf(entry)),
    changes: [
      ...(isUpdate ? changesOf(record, { before: null, after: unchanged }, reading).map(asUnchanged) : []),
      ...changes,
    ],
  };
}

function asUnchanged(change: Change): Change {
  return { ...change, before: change.after };
}

/** Spanish joins "de el" and "a el". */
function contracted(words: string): string {
  return words.replace(/ (de|a) el /, ' $1l ');
}

function recordOf({ resource, resource_id }: Entry): Reference {
  return { table: resource, id: resource_id };
}

function lineOf({ phone_line_id }: Entry): Reference | undefined {
  return phone_line_id ? { table: 'phone_lines', id: phone_line_id } : undefined;
}

/** The record that an entry is named after: its own, or the one that this is part of. */
function subjectOf(entry: Entry, { partOf }: Audited, lookUp: LookUp): Reference {
  if (!partOf) return recordOf(entry);
  const { phone_line_id, resource_id } = entry;
  const ids = { ...lookUp(recordOf(entry))?.row, id: resource_id, ...(phone_line_id && { phone_line_id }) };
  const id: unknown = Object(ids)[partOf.by];
  return typeof id === 'string' ? { table: partOf.table, id } : recordOf(entry);
}

function referencesIn(entry: Entry, record: Audited): Reference[] {
  return fieldsOf(record, entry).flatMap(([name, field]) =>
    [entry.before?.[name], entry.after?.[name]].flat().flatMap((value) => field.refersTo?.(value) ?? []),
  );
}
