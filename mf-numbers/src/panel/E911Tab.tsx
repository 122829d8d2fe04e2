import { everyRow, listAddresses, updateNumber, type PhoneNumber } from '@patchbay/shared-api';
import { AddressField } from '@patchbay/shared-platform/forms';
import { Button, Flex, Notice, QueryView, Stack, useAction } from '@patchbay/shared-ui/core';
import { CheckboxField, RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { isInService } from '../number/standing';
import { useTexts } from '../texts';

interface Values {
  e911enabled: boolean;
  e911address_id: string;
}

const tones = { disabled: 'warning', pending: 'neutral', active: 'success', failed: 'danger' } as const;

export function E911Tab({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const { customer_id, e911_status, e911_error } = number;
  if (!customer_id || !isInService(number)) return <Notice>{t('e911.notInService')}</Notice>;
  return (
    <Stack gap="4">
      <div role="status">
        <Notice tone={tones[e911_status]}>
          {t(`e911.status.${e911_status}`)} {e911_error}
        </Notice>
      </div>
      <E911Form key={number.id} number={number} customerId={customer_id} />
    </Stack>
  );
}

function E911Form({ number, customerId }: { number: PhoneNumber; customerId: string }): ReactElement {
  const t = useTexts();
  const addresses = useQuery(everyRow(listAddresses, { customer_id: customerId }));
  const update = useMutation(updateNumber);
  const retry = useAction(updateNumber);
  const sendAgain = (): void => {
    const { e911address_id } = number;
    const body = { e911enabled: true, e911address_id, if_unchanged: { e911address_id } };
    void retry.run({ number_id: number.id, body }, { success: t('e911.saved') });
  };
  const schema = object({
    e911address_id: string().when('e911enabled', {
      is: true,
      then: (choice) => choice.required(t('e911.addressRequired')),
    }),
  });

  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <RecordForm
          record={number}
          valuesOf={({ e911enabled, e911address_id }): Values => ({
            e911enabled,
            e911address_id: e911address_id ?? '',
          })}
          bodyOf={({ e911enabled, e911address_id }) => ({
            e911enabled,
            e911address_id: e911address_id || null,
          })}
          schema={schema}
          onUpdate={(body, { id }) => update.mutateAsync({ number_id: id, body })}
          success={t('e911.saved')}
        >
          <E911Fields
            customerId={customerId}
            hasNone={data.length === 0}
            isPrimary={number.usage === 'primary_number'}
          />
          <Flex justify="flex-end" gap="2">
            {number.e911_status === 'failed' && (
              <Button writes busy={retry.busy} onClick={sendAgain}>
                {t('e911.sendAgain')}
              </Button>
            )}
            <SubmitButton enabledWhen="changed">{t('panel.save')}</SubmitButton>
          </Flex>
        </RecordForm>
      )}
    </QueryView>
  );
}

interface E911FieldsProps {
  customerId: string;
  /** The customer has no address. */
  hasNone: boolean;
  isPrimary: boolean;
}

function E911Fields({ customerId, hasNone, isPrimary }: E911FieldsProps): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<Values>();
  return (
    <>
      <CheckboxField
        name="e911enabled"
        label={t('e911.enable')}
        disabled={hasNone}
        hint={hasNone ? t('e911.noAddresses') : isPrimary && t('e911.sharedWithLine')}
        // Where responders are sent is always a deliberate choice, never one left over.
        onChange={(e911enabled) => void setValues({ e911enabled, e911address_id: '' })}
      />
      {values.e911enabled && (
        <AddressField customerId={customerId} forEmergency name="e911address_id" label={t('e911.address')} />
      )}
    </>
  );
}
