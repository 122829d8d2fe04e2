import { everyRow, listNumbers, moveEmergencyAddress, type Address } from '@patchbay/shared-api';
import { addressLines, isPoBox } from '@patchbay/shared-api/rules';
import { Box, QueryView, Text, toast } from '@patchbay/shared-ui/core';
import { FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { useAddresses } from './useAddresses';

export interface E911Move {
  from: Address;
  /** The address that is offered first. */
  toId?: string;
}

export function MoveE911Dialog({
  from,
  toId = '',
  onClose,
}: E911Move & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const { customer_id, id: address_id } = from;
  const move = useMutation(moveEmergencyAddress);
  const numbers = useQuery(
    everyRow(listNumbers, { customer_id, e911address_id: address_id, sort: 'number' }),
  );
  const others = useAddresses(customer_id).data?.data.filter(({ id }) => id !== address_id) ?? [];
  return (
    <FormDialog
      title={t('e911.moveTitle')}
      description={t('e911.moveText', { place: addressLines(from).join(', ') })}
      initialValues={{ e911address_id: toId }}
      schema={object({ e911address_id: string().required(t('e911.choose')) })}
      held={!numbers.data}
      submitLabel={t('e911.move')}
      onSubmit={async (body) => {
        await move.mutateAsync({ customer_id, address_id, body });
        toast.success(t('e911.moved'));
      }}
      onClose={onClose}
    >
      <QueryView query={numbers}>
        {({ data }) => (
          <Box
            as="ul"
            tabIndex={0}
            maxH="40"
            overflowY="auto"
            p="3"
            borderWidth="1px"
            borderRadius="md"
            bg="bg.subtle"
          >
            {data.map(({ id, number_display, line_label }) => (
              <li key={id}>
                {line_label?.includes(number_display)
                  ? line_label
                  : [line_label, number_display].filter(Boolean).join(' · ')}
              </li>
            ))}
          </Box>
        )}
      </QueryView>
      <SelectField
        name="e911address_id"
        label={t('e911.moveTo')}
        hint={others.length === 0 ? t('e911.noOther') : undefined}
        options={others.map((address) => ({
          value: address.id,
          label: addressLines(address).join(', '),
          disabled: isPoBox(address),
        }))}
      />
      <Text color="fg.muted">{t('e911.moveHint')}</Text>
    </FormDialog>
  );
}
