import { suspectChangeDays } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { changesOf } from '../audit/changesOf';
import type { Reading } from '../audit/fields';
import type { Records } from '../audit/Records';
import type { Tx } from '../core/database/Database';
import type { Actor } from '../core/http/route';
import { locales, type Language } from '../core/language/languages';
import { translate } from '../core/language/translate';
import { get } from '../core/list/read';
import { calls } from './resource';
import type { LineChange } from './schemas';

type Values = Record<string, unknown> | null;

interface Entry extends Omit<LineChange, 'created_at' | 'fields' | 'subject' | 'in_words'> {
  created_at: Date;
  before: Values;
  after: Values;
}

interface Audience {
  actor: Actor;
  language: Language;
}

const mostShown = 20;

/** Of each kind of thing, the fields that an end user is told about: their own settings, and what stops calls. */
const openToEndUsers: Partial<Record<string, RegExp>> = {
  phone_lines:
    /^(status|do_not_disturb|block_anonymous|call_screen|international_calling|premium_calling|record_\w+)$/,
  call_forwarding: /./,
  follow_me: /./,
  speed_dial: /./,
  blocked_numbers: /^(phone_number|enabled|action)$/,
  voicemail_boxes: /^(status|pickup_timeout)$/,
  phone_numbers: /^status$/,
};

/** What was done to a call's line, its numbers and its devices in the days before the call, latest first. */
export async function changesBefore(
  tx: Tx,
  records: Records,
  { actor, language }: Audience,
  callId: string,
): Promise<LineChange[]> {
  const mayKnow = (resource: string, field: string): boolean =>
    actor.customerId === null || Boolean(openToEndUsers[resource]?.test(field));
  const reading: Reading = {
    locale: locales[language],
    timeZone: 'UTC',
    say: (english) => translate(english, language),
    currency: undefined,
    // What an id refers to may be another customer's by now.
    nameOf: () => '',
  };
  await get(tx, calls, callId);
  const { rows } = await sql<Entry>`
    select * from changes_before_call(${callId}, make_interval(days => ${suspectChangeDays}))
     where created_at > own_history_from()`.execute(tx);
  return rows
    .map(({ created_at, before, after, ...entry }) => ({
      ...entry,
      created_at: created_at.toISOString(),
      subject: subjectOf(entry.resource, { ...before, ...after }),
      fields: differences(before, after).filter(({ name }) => mayKnow(entry.resource, name)),
      in_words: changesOf(records.of(entry.resource), { before, after }, reading).filter(({ field }) =>
        mayKnow(entry.resource, field),
      ),
    }))
    .filter(({ fields }) => fields.length > 0)
    .slice(0, mostShown);
}

/** Only the entry of a deletion holds the whole row, and so its name. */
function subjectOf(
  resource: string,
  { first_name, last_name, display_name }: Record<string, unknown>,
): string | null {
  const names = { users: [first_name, last_name], extensions: [display_name] }[resource] ?? [];
  return names.filter((name) => typeof name === 'string').join(' ') || null;
}

/** A line's `features` are one column, but each is a setting of its own, named as `features.voicemail`. */
function differences(before: Values, after: Values, prefix = ''): LineChange['fields'] {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was = null, became = null] = [before?.[key], after?.[key]];
    if (isRecord(was) && isRecord(became)) return differences(was, became, `${key}.`);
    const isChanged = was !== became || was === '[hidden]';
    return isChanged && key !== 'customer_id' ? [{ name: prefix + key, before: was, after: became }] : [];
  });
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
