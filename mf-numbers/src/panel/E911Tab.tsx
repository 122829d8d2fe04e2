import { listAddresses, updateNumber, type Address, type PhoneNumber } from '@patchbay/shared-api';
import { addressLines, isPoBox } from '@patchbay/shared-api/rules';
import { Flex, Notice, QueryView, Stack, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SelectField, SubmitButton } from '@patchbay/shared-ui/forms';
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
      <E911Form key={number.e911address_id} number={number} customerId={customer_id} />
    </Stack>
  );
}

function E911Form({ number, customerId }: { number: PhoneNumber; customerId: string }): ReactElement {
  const t = useTexts();
  const addresses = useQuery(listAddresses({ customer_id: customerId, limit: 200 }));
  const update = useMutation(updateNumber);
  const schema = object({
    e911address_id: string().when('e911enabled', {
      is: true,
      then: (choice) => choice.required(t('e911.addressRequired')),
    }),
  });

  const save = async ({ e911enabled, e911address_id }: Values): Promise<void> => {
    await update.mutateAsync({
      number_id: number.id,
      body: { e911enabled, e911address_id: e911address_id || null },
    });
    toast.success(t('e911.saved'));
  };

  return (
    <QueryView query={addresses}>
      {({ data }) => (
        <Form<Values>
          initialValues={{ e911enabled: number.e911enabled, e911address_id: number.e911address_id ?? '' }}
          schema={schema}
          onSubmit={save}
        >
          <E911Fields addresses={data} isPrimary={number.usage === 'primary_number'} />
          <Flex justify="flex-end">
            {/* Saving again unchanged is how a refused address is sent once more. */}
            <SubmitButton enabledWhen={number.e911_status === 'failed' ? 'valid' : 'changed'}>
              {t('panel.save')}
            </SubmitButton>
          </Flex>
        </Form>
      )}
    </QueryView>
  );
}

function E911Fields({ addresses, isPrimary }: { addresses: Address[]; isPrimary: boolean }): ReactElement {
  const t = useTexts();
  const { values, setValues } = useFormikContext<Values>();
  const hasNone = addresses.length === 0;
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
        <SelectField
          name="e911address_id"
          label={t('e911.address')}
          options={addresses.map((address) => ({
            value: address.id,
            label: addressLines(address).join(', '),
            disabled: isPoBox(address),
          }))}
        />
      )}
    </>
  );
}
