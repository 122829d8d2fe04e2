import {
  createLocation,
  listAddresses,
  listExtensions,
  updateLocation,
  type BusinessLocation,
} from '@patchbay/shared-api';
import { addressLines, limits } from '@patchbay/shared-api/rules';
import { QueryView, toast, viewerTimeZone, zoneOptions } from '@patchbay/shared-ui/core';
import { FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { everything, type CustomerProps } from '../customer/ForCustomer';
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
  const addresses = useQuery(listAddresses({ customer_id, ...everything }));
  const extensions = useQuery(listExtensions({ customer_id, ...everything }));
  const timezone = location?.timezone ?? customerZone ?? viewerTimeZone();
  return (
    <FormDialog
      title={t(location ? 'locations.edit' : 'locations.add')}
      initialValues={{
        name: location?.name ?? '',
        address_id: location?.address_id ?? '',
        timezone,
        extension_ids: location?.extension_ids ?? [],
      }}
      schema={object({ name: string().trim().required(t('business.nameRequired')) })}
      onClose={onClose}
      onSubmit={async (values) => {
        const body = { ...values, address_id: values.address_id || null };
        if (location) await update.mutateAsync({ customer_id, location_id: location.id, body });
        else await creation.mutateAsync({ customer_id, body });
        toast.success(t('locations.saved'));
      }}
    >
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      <QueryView query={addresses}>
        {({ data }) => (
          <SelectField
            name="address_id"
            label={t('locations.address')}
            hint={t('locations.addressHint')}
            optional
            placeholder={t('locations.noAddress')}
            options={data.map((address) => ({ value: address.id, label: addressLines(address).join(', ') }))}
          />
        )}
      </QueryView>
      <SelectField name="timezone" label={t('locations.timeZone')} options={zoneOptions(timezone)} />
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
    </FormDialog>
  );
}
