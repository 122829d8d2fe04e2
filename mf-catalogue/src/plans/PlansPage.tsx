import { getPlanArchivalImpact, listPlans, updatePlan, type Plan } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Plus, Tags } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { AddonDialog, CouponDialog, PlanDialog } from '../dialogs';
import { useMenuColumn } from '../items/useMenuColumn';
import { useTexts } from '../texts';
import { planColumns, planList } from './planList';

export function PlansPage(): ReactElement {
  const t = useTexts();
  const list = useList(listPlans, planList(t));
  const [dialog, setDialog] = useState<'plan' | 'addon' | 'coupon' | Plan>();
  const close = (): void => setDialog(undefined);
  const menu = useMenuColumn(
    updatePlan,
    (plan_id, body) => ({ plan_id, body }),
    getPlanArchivalImpact,
    (plan: Plan) => setDialog(plan),
  );
  return (
    <ListPage
      title={t('plans.title')}
      list={list}
      columns={[...planColumns(t), menu]}
      actions={
        <>
          <Button writes to={paths.newSubscription()}>
            {t('subscriptions.new')}
          </Button>
          <Button writes onClick={() => setDialog('coupon')}>
            {t('coupons.new')}
          </Button>
          <Button writes onClick={() => setDialog('addon')}>
            {t('addons.new')}
          </Button>
          <Button writes variant="primary" icon={Plus} onClick={() => setDialog('plan')}>
            {t('plans.add')}
          </Button>
        </>
      }
      empty={<EmptyState icon={Tags} title={t('plans.empty')} description={t('plans.emptyHint')} />}
    >
      {dialog === 'plan' && <PlanDialog onClose={close} />}
      {dialog === 'addon' && <AddonDialog onClose={close} />}
      {dialog === 'coupon' && <CouponDialog onClose={close} />}
      {typeof dialog === 'object' && <PlanDialog plan={dialog} onClose={close} />}
    </ListPage>
  );
}
