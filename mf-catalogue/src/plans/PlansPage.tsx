import { listPlans } from '@patchbay/shared-api';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { planColumns, planList } from './planList';

export function PlansPage(): ReactElement {
  const t = useTexts();
  const list = useList(listPlans, planList(t));
  return (
    <ListPage
      title={t('plans.title')}
      list={list}
      columns={planColumns(t)}
      empty={<EmptyState icon={Tags} title={t('plans.empty')} description={t('plans.emptyHint')} />}
    />
  );
}
