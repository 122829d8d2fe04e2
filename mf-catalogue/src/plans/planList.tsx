import type { InputOf, listPlans, Plan } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatMoney, Span } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';
import { PlanStatus } from './PlanStatus';

type Field = FieldOf<InputOf<typeof listPlans>>;

const chargeModels: Plan['charge_model'][] = ['flat_fee', 'per_unit'];

export function planList(t: Texts): ListDefinition<Field> {
  return {
    basePath: paths.plans(),
    searchLabel: t('plans.search'),
    quickFilters: [
      { key: 'all', label: t('plans.all'), filters: {} },
      { key: 'active', label: t('status.active'), filters: { status: 'active' } },
      { key: 'archived', label: t('status.archived'), filters: { status: 'archived' } },
    ],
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
    {
      header: t('field.name'),
      sort: 'name',
      cell: ({ name }) => (
        <Span fontWeight="medium" whiteSpace="normal">
          {name}
        </Span>
      ),
    },
    {
      header: t('field.price'),
      sort: 'price',
      align: 'end',
      cell: (plan) => {
        const price = formatMoney(plan.price, plan.currency);
        return plan.charge_model === 'per_unit' ? t('perUnit', { price }) : price;
      },
    },
    {
      header: t('field.interval'),
      muted: true,
      cell: (plan) => t(`interval.${plan.interval_unit}`, { count: plan.interval }),
    },
    {
      header: t('field.status'),
      sort: 'status',
      hideBelow: 'md',
      cell: ({ status }) => <PlanStatus status={status} />,
    },
  ];
}
