import {
  createCoupon,
  everyRow,
  listAddons,
  listPlans,
  updateCoupon,
  type Coupon,
} from '@patchbay/shared-api';
import {
  catalogueLimits,
  couponConstraints,
  couponDurations,
  couponTargets,
  discountTypes,
  limits,
} from '@patchbay/shared-api/rules';
import { QueryView, type Option } from '@patchbay/shared-ui/core';
import { FieldRow, RadioField, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { today } from '../fields/days';
import { IdsField } from '../fields/IdsField';
import { DescriptionInput } from '../fields/PriceInputs';
import { useItemDialog } from '../items/useItemDialog';
import { useTexts } from '../texts';
import { couponBody, couponSchema, couponValues, type CouponValues } from './couponForm';

/** Without a coupon, it adds one. */
export function CouponDialog({ coupon, onClose }: { coupon?: Coupon; onClose: () => void }): ReactElement {
  const t = useTexts();
  const creation = useMutation(createCoupon);
  const update = useMutation(updateCoupon);
  const { heading, announce } = useItemDialog(coupon, t('coupons.new'));
  return (
    <RecordDialog
      {...heading}
      record={coupon}
      valuesOf={couponValues}
      bodyOf={couponBody}
      schema={couponSchema(t, coupon)}
      onUpdate={(body, { id }) => update.mutateAsync({ coupon_id: id, body }).then(announce)}
      onCreate={(body) => creation.mutateAsync({ body }).then(announce)}
      onClose={onClose}
    >
      <CouponInputs />
    </RecordDialog>
  );
}

function CouponInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<CouponValues>();
  return (
    <>
      <FieldRow widths={[3, 2]}>
        <TextField name="name" label={t('field.name')} maxLength={limits.name} />
        <TextField name="code" label={t('field.code')} maxLength={catalogueLimits.couponCode} />
      </FieldRow>
      <DescriptionInput />
      <FieldRow>
        <RadioField
          name="discount_type"
          label={t('field.discountType')}
          options={discountTypes.map((value) => ({ value, label: t(`discountType.${value}`) }))}
        />
        {values.discount_type === 'fixed_amount' ? (
          <TextField
            name="discount_amount"
            label={t('field.discountAmount')}
            inputMode="decimal"
            placeholder="0.00"
          />
        ) : (
          <TextField name="discount_percentage" label={t('field.discountPercentage')} inputMode="decimal" />
        )}
      </FieldRow>
      <RadioField
        name="apply_on"
        label={t('field.applyOn')}
        options={couponTargets.map((value) => ({ value, label: t(`applyOn.${value}`) }))}
      />
      {values.apply_on === 'each_specified_item' && <ItemInputs />}
      <FieldRow>
        <SelectField
          name="duration_type"
          label={t('field.duration')}
          options={couponDurations.map((value) => ({ value, label: t(`duration.${value}`) }))}
        />
        {values.duration_type === 'limited_period' && (
          <TextField name="duration_month" label={t('field.months')} inputMode="numeric" />
        )}
      </FieldRow>
      <FieldRow>
        <TextField
          name="max_redemptions"
          label={t('field.maxRedemptions')}
          hint={t('coupons.maxHint')}
          optional
          inputMode="numeric"
        />
        <TextField name="valid_till" type="date" label={t('field.validTill')} optional min={today()} />
      </FieldRow>
    </>
  );
}

function ItemInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<CouponValues>();
  const plans = useQuery(everyRow(listPlans, { sort: 'name' }));
  const addons = useQuery(everyRow(listAddons, { sort: 'name' }));
  const constraints = couponConstraints.map((value) => ({ value, label: t(`constraint.${value}`) }));
  const optionOf = ({ id, name }: { id: string; name: string }): Option => ({ value: id, label: name });
  return (
    <>
      <RadioField name="plan_constraint" label={t('plans.navigation')} options={constraints} />
      {values.plan_constraint === 'specific' && (
        <QueryView query={plans}>
          {({ data }) => (
            <IdsField
              name="plan_ids"
              label={t('coupons.whichPlans')}
              options={data.map(optionOf)}
              nothing={t('plans.empty')}
            />
          )}
        </QueryView>
      )}
      <RadioField name="addon_constraint" label={t('addons.title')} options={constraints} />
      {values.addon_constraint === 'specific' && (
        <QueryView query={addons}>
          {({ data }) => (
            <IdsField
              name="addon_ids"
              label={t('coupons.whichAddons')}
              options={data.map(optionOf)}
              nothing={t('addons.empty')}
            />
          )}
        </QueryView>
      )}
    </>
  );
}
