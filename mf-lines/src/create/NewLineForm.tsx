import { createLine, getCustomer, getPartnerSettings } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { Button, Flex, QueryView, toast, useSearchParam } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldRow, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { E911Inputs } from './E911Inputs';
import { FeatureInputs } from './FeatureInputs';
import { ModeInputs } from './ModeInputs';
import { newLine, newLineBody, newLineSchema, type NewLineValues } from './newLineSchema';
import { NumberField, PortsField } from './pickerFields';
import { VoicemailPinField } from './VoicemailPinField';

export function NewLineForm(props: SlotProps['line.create/v1']): ReactElement {
  const { customerId, submitLabel, onCreated, cancelLabel, onCancel } = props;
  const t = useTexts();
  const creation = useMutation(createLine);
  const [trunkPaths] = useSearchParam('trunk_paths');
  const asked: Partial<NewLineValues> = trunkPaths ? { mode: 'sip_trunk', call_paths: trunkPaths } : {};

  const create = async (values: NewLineValues): Promise<void> => {
    const line = await creation.mutateAsync({ customer_id: customerId, body: newLineBody(values) });
    toast.success(t('create.done'));
    onCreated(line.id);
  };

  return (
    <QueryView query={useQuery(getPartnerSettings())}>
      {(settings) => (
        <Form initialValues={{ ...newLine(settings), ...asked }} schema={newLineSchema(t)} onSubmit={create}>
          <FieldRow>
            <TextField
              optional
              name="name"
              label={t('field.lineName')}
              placeholder={t('create.nameExample')}
              maxLength={limits.name}
            />
          </FieldRow>
          <ModeInputs />
          <PortsField customerId={customerId} />
          <NumberInputs customerId={customerId} />
          <VoicemailPinField />
          <FeatureInputs />
          <Flex justify="flex-end" wrap="wrap" gap="2">
            {cancelLabel && <Button onClick={onCancel}>{cancelLabel}</Button>}
            <CreateButton label={submitLabel ?? t('create.submit')} />
          </Flex>
        </Form>
      )}
    </QueryView>
  );
}

function NumberInputs({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { has_no_number } = useFormikContext<NewLineValues>().values;
  const isBusiness = useQuery(getCustomer({ customer_id: customerId })).data?.type === 'business';
  return (
    <>
      {isBusiness && (
        <CheckboxField
          name="has_no_number"
          label={t('create.noNumber')}
          hint={has_no_number && t('create.noNumberHint')}
        />
      )}
      {!has_no_number && (
        <>
          <NumberField customerId={customerId} />
          <E911Inputs customerId={customerId} />
        </>
      )}
    </>
  );
}

/** Waits only for a number. Whatever else is missing, a press points out. */
function CreateButton({ label }: { label: string }): ReactElement {
  const { values } = useFormikContext<NewLineValues>();
  return <SubmitButton disabled={!values.primary_number_id && !values.has_no_number}>{label}</SubmitButton>;
}
