import {
  everyRow,
  getCustomer,
  listCoupons,
  listPlans,
  type Plan,
  type Subscription,
} from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { Grid, Notice, QueryView, Stack } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldRow,
  RadioField,
  SelectField,
  TextField,
  useFormField,
} from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { today } from '../fields/days';
import { IdsField } from '../fields/IdsField';
import { discountOf, durationOf, intervalOf, planPrice } from '../items/wording';
import { paidPlanOf } from '../subscriptions/paidPlan';
import { useTexts } from '../texts';
import { AddonChoices } from './AddonChoices';
import { LiveEstimate } from './LiveEstimate';
import { heldFirst, type Offer } from './offer';
import { orderValues, type OrderValues } from './orderForm';

/** The one form behind the page and the dialog, with its estimate. */
export function OrderInputs({
  held,
  choosesCustomer,
}: {
  held?: Subscription;
  choosesCustomer?: boolean;
}): ReactElement {
  const { customer_id } = useFormikContext<OrderValues>().values;
  const customer = useQuery({ ...getCustomer({ customer_id }), enabled: customer_id !== '' });
  return (
    <Grid
      templateColumns={{ base: 'minmax(0, 1fr)', md: 'minmax(0, 3fr) minmax(0, 2fr)' }}
      alignItems="start"
      gap="6"
    >
      <Stack gap="4">
        {choosesCustomer && <CustomerInput />}
        {customer_id && (
          <QueryView query={customer}>
            {({ currency }) => <TermInputs currency={currency} held={held} />}
          </QueryView>
        )}
      </Stack>
      <LiveEstimate held={held} />
    </Grid>
  );
}

function CustomerInput(): ReactElement {
  const { resetForm } = useFormikContext<OrderValues>();
  const { value, error } = useFormField<string>('customer_id');
  // Another customer may pay in another currency, so what was chosen for the last one goes.
  const onChange = (id: string | null): void => resetForm({ values: orderValues(id ?? '') });
  return (
    <>
      <Slot
        required
        name="customer.picker/v1"
        props={{ customerId: value || null, onChange, waitsForText: true }}
      />
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
}

function TermInputs({ currency, held }: Offer): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<OrderValues>();
  const { plan_id } = values;
  const kept = held ? [held, paidPlanOf(held) ?? []].flat() : [];
  // Cycles that were agreed for one plan say nothing of another's.
  const choosePlan = (id: string): void => {
    const terms = kept.find(({ sold_plan }) => sold_plan.id === id);
    if (held)
      void setValues({
        ...values,
        plan_id: id,
        billing_cycles: terms ? String(terms.billing_cycles ?? 0) : '',
      });
  };
  const isNewPlan = held?.status === 'active' && !kept.some(({ sold_plan }) => sold_plan.id === plan_id);
  const plans = useQuery(everyRow(listPlans, { sort: 'name', status: 'active', currency }));
  return (
    <QueryView query={plans}>
      {({ data }) => {
        const options = heldFirst(
          kept.map(({ sold_plan }) => sold_plan),
          data,
        ).map((plan) => ({
          value: plan.id,
          label: t('order.option', {
            name: plan.name,
            detail: `${planPrice(t, plan, currency)}, ${intervalOf(t, plan)}`,
          }),
        }));
        const chosen = data.find(({ id }) => id === plan_id);
        const running = kept.at(-1)?.sold_plan;
        const startsNow =
          chosen?.interval === running?.interval && chosen?.interval_unit === running?.interval_unit;
        const isCounted = values.follows_service && (chosen ?? held?.sold_plan)?.charge_model === 'per_unit';
        return (
          <>
            <FieldRow widths={[3, 1]}>
              <SelectField
                name="plan_id"
                label={t('field.basePlan')}
                hint={
                  options.length === 0
                    ? t('order.noPlans', { currency })
                    : isNewPlan && t(startsNow ? 'order.startsNow' : 'order.startsLater')
                }
                onChange={choosePlan}
                options={options}
              />
              <TextField
                name="plan_quantity"
                label={t('field.quantity')}
                inputMode="numeric"
                disabled={isCounted}
              />
            </FieldRow>
            <CheckboxField
              name="follows_service"
              label={t('order.followsService')}
              hint={t('order.followsServiceHint')}
            />
            <AddonChoices currency={currency} held={held} />
            <CouponChoices currency={currency} held={held} />
            <DateInputs plan={chosen} held={held} />
          </>
        );
      }}
    </QueryView>
  );
}

function CouponChoices({ currency, held }: Offer): ReactElement {
  const t = useTexts();
  const { coupon_ids } = useFormikContext<OrderValues>().values;
  const coupons = useQuery(everyRow(listCoupons, { sort: 'name', status: 'active' }));
  return (
    <QueryView query={coupons}>
      {({ data }) => {
        // One that runs out while it is chosen stays, so that it can be unticked.
        const offered = data.filter(
          ({ id, availability }) => availability === 'redeemable' || coupon_ids.includes(id),
        );
        const options = heldFirst(held?.sold_coupons ?? [], offered).map((coupon) => ({
          value: coupon.id,
          label: t('order.option', {
            name: coupon.code,
            detail: `${discountOf(coupon, currency)}, ${durationOf(t, coupon)}`,
          }),
        }));
        return (
          <IdsField
            name="coupon_ids"
            label={t('coupons.title')}
            options={options}
            nothing={t('order.noCoupons')}
          />
        );
      }}
    </QueryView>
  );
}

function DateInputs({ plan, held }: { plan?: Plan; held?: Subscription }): ReactElement {
  const t = useTexts();
  const { trial } = useFormikContext<OrderValues>().values;
  const days = plan?.trial_period ?? 0;
  const hasTrial = held ? held.trial_end !== null : days > 0;
  const kept = held ? t('order.trialKeep') : t('order.trialOfPlan', { count: days });
  const trials = [
    { value: 'keep', label: hasTrial ? kept : t('order.trialNone') },
    { value: 'change', label: t('order.trialChange') },
    ...(hasTrial || trial === 'remove' ? [{ value: 'remove', label: t('order.trialRemove') }] : []),
  ];
  return (
    <>
      <FieldRow>
        {(!held || held.status === 'future') && (
          <TextField
            name="starts_at"
            type="date"
            label={t('field.start')}
            hint={t('order.startHint')}
            optional
            min={today()}
          />
        )}
        <TextField
          name="billing_cycles"
          label={t('field.billingCycles')}
          hint={t('order.cyclesHint')}
          optional
          inputMode="numeric"
        />
      </FieldRow>
      {held?.status !== 'active' && <RadioField name="trial" label={t('field.trial')} options={trials} />}
      {trial === 'change' && (
        <FieldRow>
          <TextField name="trial_end" type="date" label={t('field.trialEnd')} min={today()} />
        </FieldRow>
      )}
    </>
  );
}
