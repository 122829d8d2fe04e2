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

/** One line for each setting, such as "Do not disturb: off → on". */
export function describeChange(t: Texts, { resource, action, subject, fields }: Change): string[] {
  const kind = headed.find((name) => name === resource);
  const number = fields.find(({ name }) => name === 'phone_number');
  if (number && action === 'create') return [t('calls.changes.blocked', { number: show(t, number.after) })];
  if (number && action === 'delete')
    return [t('calls.changes.unblocked', { number: show(t, number.before) })];
  if (action !== 'update') {
    const unheaded = resource === 'phone_lines' ? t('calls.field.line') : t('calls.changes.other');
    const what = [kind ? t(`calls.changes.of.${kind}`) : unheaded, subject].filter(Boolean).join(' ');
    return [
      action === 'delete'
        ? t('calls.changes.removed', { what })
        : t('calls.changes.changed', { setting: what }),
    ];
  }
  return fields.map(({ name, before, after }) => {
    const words = [kind && t(`calls.changes.of.${kind}`), nameOf(t, name)].filter(Boolean).join(', ');
    const setting = words.charAt(0).toUpperCase() + words.slice(1);
    if (name === 'phone_line_id')
      return t(after ? 'calls.changes.joined' : 'calls.changes.left', { setting });
    const isTellable = ![before, after].some(isOpaque) && !name.endsWith('_id');
    return isTellable
      ? t('calls.changes.became', { setting, before: show(t, before), after: show(t, after) })
      : t('calls.changes.changed', { setting });
  });
}

/** The API's names are plain English, and a newer server may send some that this release has never heard of. */
function nameOf(t: Texts, field: string): string {
  if (field === 'phone_line_id') return '';
  const words = field
    .replace(/^features\.|_id$/g, '')
    .replace(/[_.]/g, ' ')
    .replace(/\b(sip|pin|sms|cnam)\b/g, (initials) => initials.toUpperCase());
  return field.startsWith('features.') ? t('calls.changes.allowed', { feature: words }) : words;
}

function isOpaque(value: unknown): boolean {
  return value === '[hidden]' || (typeof value === 'object' && value !== null);
}

function show(t: Texts, value: unknown): string {
  if (value === null) return t('calls.changes.nothing');
  if (typeof value === 'boolean') return t(value ? 'calls.changes.on' : 'calls.changes.off');
  return showNumber(String(value)).replaceAll('_', ' ');
}
