import { createAddon, updateAddon, type Addon } from '@patchbay/shared-api';
import {
  addonChargeTypes,
  addonIntervalUnits,
  addonTypes,
  addonUsages,
  catalogueLimits,
  faxChargeTypes,
  isFaxAddon,
  isNumberAddon,
  limits,
  meterOf,
  numberChargeTypes,
} from '@patchbay/shared-api/rules';
import { FieldRow, RadioField, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { DescriptionInput, IntervalInputs, PriceInputs } from '../fields/PriceInputs';
import { useItemDialog } from '../items/useItemDialog';
import { useTexts } from '../texts';
import { addonBody, addonSchema, addonValues, type AddonValues } from './addonForm';

/** Without an add-on, it adds one. */
export function AddonDialog({ addon, onClose }: { addon?: Addon; onClose: () => void }): ReactElement {
  const t = useTexts();
  const creation = useMutation(createAddon);
  const update = useMutation(updateAddon);
  const { heading, announce } = useItemDialog(addon, t('addons.new'));
  return (
    <RecordDialog
      {...heading}
      record={addon}
      valuesOf={addonValues}
      bodyOf={addonBody}
      schema={addonSchema(t)}
      onUpdate={(body, { id }) => update.mutateAsync({ addon_id: id, body }).then(announce)}
      onCreate={(body) => creation.mutateAsync({ body }).then(announce)}
      onClose={onClose}
    >
      <AddonInputs />
      <MeteringInputs />
    </RecordDialog>
  );
}

function AddonInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<AddonValues>();
  const isRecurring = values.charge_type === 'recurring';
  return (
    <>
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      <DescriptionInput />
      <FieldRow>
        <RadioField
          name="charge_type"
          label={t('field.chargeType')}
          options={addonChargeTypes.map((value) => ({ value, label: t(`chargeType.${value}`) }))}
        />
        <SelectField
          name="type"
          label={t('field.type')}
          optional={!isRecurring}
          options={addonTypes.map((value) => ({ value, label: t(`addonType.${value}`) }))}
        />
      </FieldRow>
      <PriceInputs />
      {isRecurring && <IntervalInputs units={addonIntervalUnits} />}
      <FieldRow>
        <RadioField
          name="usage"
          label={t('field.usage')}
          options={addonUsages.map((value) => ({ value, label: t(`usage.${value}`) }))}
        />
        {values.usage === 'quantity' && (
          <TextField
            name="quantity_unit"
            label={t('field.quantityUnit')}
            hint={t('addons.unitHint')}
            maxLength={catalogueLimits.quantityUnit}
          />
        )}
      </FieldRow>
    </>
  );
}

function MeteringInputs(): ReactElement {
  const t = useTexts();
  const { type, meta_data } = useFormikContext<AddonValues>().values;
  const meter = meterOf(type, meta_data);
  return (
    <>
      {isNumberAddon(type) && (
        <RadioField
          name="meta_data.inbound_number_charge_type"
          label={t('addons.numberCharging')}
          options={numberChargeTypes.map((value) => ({ value, label: t(`metering.${value}`) }))}
        />
      )}
      {isFaxAddon(type) && (
        <RadioField
          name="meta_data.fax_service_charge_type"
          label={t('addons.faxCharging')}
          options={faxChargeTypes.map((value) => ({ value, label: t(`metering.${value}`) }))}
        />
      )}
      {meter && (
        <FieldRow>
          <TextField
            name={`meta_data.${meter.included}`}
            label={t(`meter.${meter.included}`)}
            inputMode="numeric"
          />
          <TextField
            name={`meta_data.${meter.rate}`}
            label={t(`meter.${meter.rate}`)}
            inputMode="decimal"
            placeholder="0.0000"
          />
        </FieldRow>
      )}
    </>
  );
}
