import { createPlan, updatePlan, type Plan } from '@patchbay/shared-api';
import { chargeModels, limits, planIntervalUnits } from '@patchbay/shared-api/rules';
import { FieldRow, RadioField, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { DescriptionInput, IntervalInputs, PriceInputs } from '../fields/PriceInputs';
import { useItemDialog } from '../items/useItemDialog';
import { PlanCallInputs } from '../rating/PlanCallInputs';
import { useTexts } from '../texts';
import { planBody, planSchema, planValues, type PlanValues } from './planForm';

/** Without a plan, it adds one. */
export function PlanDialog({ plan, onClose }: { plan?: Plan; onClose: () => void }): ReactElement {
  const t = useTexts();
  const creation = useMutation(createPlan);
  const update = useMutation(updatePlan);
  const { heading, announce } = useItemDialog(plan, t('plans.add'));
  return (
    <RecordDialog
      {...heading}
      record={plan}
      valuesOf={planValues}
      bodyOf={planBody}
      schema={planSchema(t)}
      onUpdate={(body, { id }) => update.mutateAsync({ plan_id: id, body }).then(announce)}
      onCreate={(body) => creation.mutateAsync({ body }).then(announce)}
      onClose={onClose}
    >
      <PlanInputs />
    </RecordDialog>
  );
}

function PlanInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<PlanValues>();
  return (
    <>
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      <DescriptionInput />
      <PriceInputs />
      <FieldRow>
        <RadioField
          name="charge_model"
          label={t('field.chargeModel')}
          options={chargeModels.map((value) => ({ value, label: t(`chargeModel.${value}`) }))}
        />
        {values.charge_model === 'per_unit' && (
          <TextField name="free_quantity" label={t('field.freeQuantity')} inputMode="numeric" />
        )}
      </FieldRow>
      <IntervalInputs units={planIntervalUnits} />
      <FieldRow>
        <TextField
          name="billing_cycles"
          label={t('field.billingCycles')}
          hint={t('plans.cyclesHint')}
          optional
          inputMode="numeric"
        />
        <TextField name="trial_period" label={t('field.trialDays')} optional inputMode="numeric" />
      </FieldRow>
      <PlanCallInputs />
    </>
  );
}
