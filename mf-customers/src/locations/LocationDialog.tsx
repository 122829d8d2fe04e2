import {
  createLocation,
  everyRow,
  listExtensions,
  listNumbers,
  updateLocation,
  type BusinessLocation,
} from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { AddressField } from '@patchbay/shared-platform/forms';
import { QueryView, viewerTimeZone, zoneOptions } from '@patchbay/shared-ui/core';
import { RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { CustomerProps } from '../customer/CustomerProps';
import { ChecklistField } from '../groups/ChecklistField';
import { useTexts } from '../texts';

interface LocationDialogProps extends CustomerProps {
  /** Without one, it adds a location. */
  location?: BusinessLocation;
  /** The time zone that a new location starts with. */
  customerZone?: string;
  onClose: () => void;
}

export function LocationDialog({
  customerId: customer_id,
  location,
  customerZone,
  onClose,
}: LocationDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation(createLocation);
  const update = useMutation(updateLocation);
  const extensions = useQuery(everyRow(listExtensions, { customer_id }));
  const numbers = useQuery(
    everyRow(listNumbers, {
      customer_id,
      type: 'not_in:external',
      status: 'in:enabled,disabled',
      sort: 'number',
    }),
  );
  const timezone = location?.timezone ?? customerZone ?? viewerTimeZone();
  return (
    <RecordDialog
      title={t(location ? 'locations.edit' : 'locations.add')}
      record={location}
      valuesOf={(stored) => ({
        name: stored?.name ?? '',
        address_id: stored?.address_id ?? '',
        timezone: stored?.timezone ?? timezone,
        number_id: stored?.number_id ?? '',
        emergency_number_id: stored?.emergency_number_id ?? '',
        extension_ids: stored?.extension_ids ?? [],
      })}
      bodyOf={(values) => ({
        ...values,
        address_id: values.address_id || null,
        number_id: values.number_id || null,
        emergency_number_id: values.emergency_number_id || null,
      })}
      schema={object({ name: string().trim().required(t('business.nameRequired')) })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, location_id: id, body })}
      onCreate={(body) => creation.mutateAsync({ customer_id, body })}
      success={t('locations.saved')}
      onClose={onClose}
    >
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      <AddressField
        customerId={customer_id}
        name="address_id"
        label={t('locations.address')}
        hint={t('locations.addressHint')}
        optional
        placeholder={t('locations.noAddress')}
      />
      <SelectField name="timezone" label={t('locations.timeZone')} options={zoneOptions(timezone)} />
      <QueryView query={numbers}>
        {({ data }) =>
          (['number_id', 'emergency_number_id'] as const).map((name) => (
            <SelectField
              optional
              key={name}
              name={name}
              label={t(`locations.${name}.label`)}
              hint={t(`locations.${name}.hint`)}
              placeholder={t('locations.noNumber')}
              options={data.map(({ id, number_display }) => ({ value: id, label: number_display }))}
            />
          ))
        }
      </QueryView>
      <QueryView query={extensions}>
        {({ data }) => (
          <ChecklistField
            name="extension_ids"
            label={t('locations.extensions')}
            hint={t('locations.extensionsHint')}
            empty={t('locations.noExtensions')}
            options={data.map(({ id, display_name: name, extension }) => ({
              value: id,
              label: t('business.withExtension', { name, extension }),
            }))}
          />
        )}
      </QueryView>
    </RecordDialog>
  );
}
