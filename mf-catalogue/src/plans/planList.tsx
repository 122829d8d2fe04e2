import type { InputOf, listPlans, Plan } from '@patchbay/shared-api';
import { chargeModels } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import { nameColumn, statusColumn, statusFilters } from '../items/itemList';
import { intervalOf, planPrice } from '../items/wording';
import type { Texts } from '../texts';

type Field = FieldOf<InputOf<typeof listPlans>>;

export function planList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.plans(),
    searchLabel: t('item.search'),
    quickFilters: statusFilters(t),
    fields: [
      { name: 'name', label: t('field.name'), type: 'text' },
      { name: 'description', label: t('field.description'), type: 'text' },
      {
        name: 'charge_model',
        label: t('field.chargeModel'),
        type: 'list',
        options: chargeModels.map((value) => ({ value, label: t(`chargeModel.${value}`) })),
        inSearch: true,
      },
      { name: 'trial_period', label: t('field.trialDays'), type: 'integer' },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
    ],
  };
}

export function planColumns(t: Texts): Column<Plan, Field>[] {
  return [
    nameColumn(t),
    {
      header: t('field.price'),
      sort: 'price',
      align: 'end',
      cell: (plan) => planPrice(t, plan, plan.currency),
    },
    { header: t('field.interval'), muted: true, hideBelow: 'md', cell: (plan) => intervalOf(t, plan) },
    statusColumn(t, ({ status }: Plan) => status),
  ];
}
