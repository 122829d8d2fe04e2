import { assignNumber, type PhoneNumber } from '@patchbay/shared-api';
import { Box, Button, Facts } from '@patchbay/shared-ui/core';
import { RadioField, RecordDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useDeleteNumber } from '../number/useDeleteNumber';
import { useTexts } from '../texts';
import { CustomerField, destinationSchema, LineField, type Destination } from './assignmentFields';

const usagesOnALine = ['virtual_number', 'primary_number'] as const;

interface Values extends Destination {
  usage: (typeof usagesOnALine)[number];
}

interface NumberDialogProps {
  number: PhoneNumber;
  onDeleted: () => void;
  onClose: () => void;
}

type Placement = Pick<PhoneNumber, 'phone_line_id' | 'usage'> & { customer_id: string };

function valuesOf({ customer_id, phone_line_id, usage }: PhoneNumber): Values {
  return {
    customer_id: customer_id ?? '',
    phone_line_id: phone_line_id ?? '',
    usage: usage === 'primary_number' ? usage : 'virtual_number',
  };
}

function placementOf({ customer_id, phone_line_id, usage }: Values): Placement {
  return { customer_id, phone_line_id: phone_line_id || null, usage: phone_line_id ? usage : 'unassigned' };
}

/** One number's customer, line and usage. */
export function NumberDialog({ number, onDeleted, onClose }: NumberDialogProps): ReactElement {
  const t = useTexts();
  const assign = useMutation(assignNumber);
  const remove = useDeleteNumber(number, onDeleted);
  const isPrimary = number.usage === 'primary_number';
  const name = number.extension_name;
  const leavesExtension = name ? t('assign.leavesExtension', { name }) : undefined;

  // The three fields make one placement, so it is sent and checked whole.
  const place = (edit: Partial<Placement>, stored: PhoneNumber): Promise<PhoneNumber> => {
    const { customer_id, phone_line_id, usage } = stored;
    const if_unchanged = { customer_id, phone_line_id, usage };
    return assign.mutateAsync({
      number_id: number.id,
      body: { ...placementOf(valuesOf(stored)), ...edit, if_unchanged },
    });
  };

  return (
    <RecordDialog
      title={t('assign.one', { number: number.number_display })}
      record={number}
      valuesOf={valuesOf}
      bodyOf={placementOf}
      schema={destinationSchema(t)}
      enabledWhen="changed"
      onUpdate={place}
      success={number.customer_id ? t('panel.saved') : t('assign.done')}
      onClose={onClose}
    >
      {number.customer_id ? (
        <Facts items={[{ label: t('field.customer'), value: number.customer_name }]} />
      ) : (
        <CustomerField />
      )}
      <LineField disabled={isPrimary} hint={isPrimary ? t('assign.primaryStays') : leavesExtension} />
      <UsageField disabled={isPrimary} />
      <Box>
        <Button writes size="sm" icon={Trash2} color="danger.fg" onClick={remove}>
          {t('delete.action')}
        </Button>
      </Box>
    </RecordDialog>
  );
}

function UsageField({ disabled }: { disabled: boolean }): ReactNode {
  const t = useTexts();
  const { phone_line_id, usage } = useFormikContext<Values>().values;
  if (!phone_line_id) return null;
  return (
    <RadioField
      name="usage"
      label={t('field.usage')}
      hint={!disabled && t(`assign.usageHint.${usage}`)}
      disabled={disabled}
      options={usagesOnALine.map((value) => ({ value, label: t(`usage.${value}`) }))}
    />
  );
}
