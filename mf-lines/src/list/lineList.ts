import { paths } from '@patchbay/shared-platform';
import type { ListDefinition } from '@patchbay/shared-ui/data';
import type { LineField } from '../line/lineColumns';
import { modeOptions } from '../line/modes';
import type { Texts } from '../texts';

const customerTypes = ['personal', 'business'] as const;
const statuses = ['enabled', 'disabled'] as const;
const states = ['registered', 'live_call', 'offline'] as const;
const e911Statuses = ['active', 'pending', 'failed', 'disabled'] as const;

export function lineList(t: Texts): ListDefinition<LineField> {
  return {
    basePath: paths.lines(),
    searchLabel: t('list.search'),
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      ...modeOptions(t).map(({ value, label }) => ({ key: value, label, filters: { mode: value } })),
      { key: 'registered', label: t('state.registered'), filters: { is_registered: 'true' } },
      { key: 'live_call', label: t('state.live_call'), filters: { state: 'live_call' } },
      { key: 'disabled', label: t('status.disabled'), filters: { status: 'disabled' } },
      { key: 'no_e911', label: t('list.noE911'), filters: { lacks_e911: 'true' } },
    ],
    fields: [
      { name: 'number', label: t('field.number'), type: 'text' },
      { name: 'name', label: t('field.name'), type: 'text' },
      { name: 'customer_name', label: t('field.customer'), type: 'text' },
      {
        name: 'customer_type',
        label: t('list.customerType'),
        type: 'list',
        options: customerTypes.map((value) => ({ value, label: t(`list.customerTypes.${value}`) })),
      },
      { name: 'mode', label: t('field.mode'), type: 'multi', options: modeOptions(t) },
      {
        name: 'status',
        label: t('field.status'),
        type: 'list',
        options: statuses.map((value) => ({ value, label: t(`status.${value}`) })),
        inSearch: true,
      },
      {
        name: 'state',
        label: t('field.state'),
        type: 'list',
        options: states.map((value) => ({ value, label: t(`state.${value}`) })),
        inSearch: true,
      },
      {
        name: 'e911_status',
        label: t('field.e911'),
        type: 'multi',
        options: e911Statuses.map((value) => ({ value, label: t(`e911Status.${value}`) })),
      },
      { name: 'call_paths', label: t('field.callPaths'), type: 'integer' },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
    ],
  };
}
