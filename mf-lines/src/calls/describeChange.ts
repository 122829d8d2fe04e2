import type { DataOf, listChangesBeforeCall } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import type { Texts } from '../texts';

type Change = DataOf<typeof listChangesBeforeCall>['data'][number];

/** The line's own settings need no heading. */
const headed = [
  'blocked_numbers',
  'call_forwarding',
  'customers',
  'devices',
  'extensions',
  'follow_me',
  'line_accounts',
  'phone_numbers',
  'ports',
  'speed_dial',
  'users',
  'voicemail_boxes',
] as const;

/** One line for each setting, such as "Do not disturb: No → Yes". */
export function describeChange(t: Texts, { resource, action, subject, fields, in_words }: Change): string[] {
  const kind = headed.find((name) => name === resource);
  const number = fields.find(({ name }) => name === 'phone_number');
  if (number && action === 'create')
    return [t('calls.changes.blocked', { number: showNumber(String(number.after)) })];
  if (number && action === 'delete')
    return [t('calls.changes.unblocked', { number: showNumber(String(number.before)) })];
  if (action !== 'update') {
    const unheaded = resource === 'phone_lines' ? t('calls.field.line') : t('calls.changes.other');
    const what = [kind ? t(`calls.changes.of.${kind}`) : unheaded, subject].filter(Boolean).join(' ');
    return [
      action === 'delete'
        ? t('calls.changes.removed', { what })
        : t('calls.changes.changed', { setting: what }),
    ];
  }
  const heading = kind && t(`calls.changes.of.${kind}`);
  return in_words.map(({ field, label, before, after }) => {
    if (field === 'phone_line_id') {
      const hasLine = fields.some(({ name, after: line }) => name === field && line !== null);
      return t(hasLine ? 'calls.changes.joined' : 'calls.changes.left', { setting: heading ?? label });
    }
    const setting = heading ? `${heading}, ${label}` : label;
    const nothing = t('calls.changes.nothing');
    return before === after
      ? t('calls.changes.changed', { setting })
      : t('calls.changes.became', { setting, before: before ?? nothing, after: after ?? nothing });
  });
}
