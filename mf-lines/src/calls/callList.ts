import type { InputOf, listCallLogs } from '@patchbay/shared-api';
import { callResults } from '@patchbay/shared-api/rules';
import type { FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';

export type CallField = FieldOf<InputOf<typeof listCallLogs>>;

export const callTypes = ['voice', 'fax'] as const;
const costTypes = ['local', 'tollfree', 'international', 'premium'] as const;

/** What the staff's log and the end user's have in common. */
export function callList(t: Texts): Omit<ListDefinition<CallField>, 'basePath'> {
  return {
    defaultSort: '-start_time',
    searchLabel: t('calls.search'),
    quickFilters: [
      { key: 'all', label: t('calls.all'), filters: {} },
      { key: 'inbound', label: t('calls.direction.inbound'), filters: { direction: 'inbound' } },
      { key: 'outbound', label: t('calls.direction.outbound'), filters: { direction: 'outbound' } },
      { key: 'local', label: t('calls.direction.local'), filters: { direction: 'local' } },
      { key: 'missed', label: t('calls.result.missed'), filters: { result: 'missed' } },
      { key: 'voicemail', label: t('calls.result.voicemail'), filters: { result: 'voicemail' } },
    ],
    fields: [
      {
        name: 'result',
        label: t('calls.field.result'),
        type: 'multi',
        options: callResults
          .map((value) => ({ value, label: t(`calls.result.${value}`) }))
          .toSorted((a, b) => a.label.localeCompare(b.label)),
      },
      { name: 'number', label: t('calls.field.number'), type: 'text' },
      { name: 'from_number', label: t('calls.field.from'), type: 'text' },
      { name: 'to_number', label: t('calls.field.to'), type: 'text' },
      { name: 'duration', label: t('calls.field.seconds'), type: 'integer' },
      {
        name: 'cost_type',
        label: t('calls.field.cost'),
        type: 'list',
        options: costTypes.map((value) => ({ value, label: t(`calls.cost.${value}`) })),
      },
      { name: 'start_time', label: t('calls.field.date'), type: 'date', chipOnly: true },
      {
        name: 'type',
        label: t('calls.field.type'),
        type: 'list',
        options: callTypes.map((value) => ({ value, label: t(`calls.type.${value}`) })),
        chipOnly: true,
      },
    ],
  };
}
