import { filePortOrder, uploadPortAuthorization, uploadPortBill, type PortOrder } from '@patchbay/shared-api';
import {
  limits,
  orderLimits,
  portDocumentMegabytes as most,
  portDocuments,
  type PortDocument,
} from '@patchbay/shared-api/rules';
import { ApiError } from '@patchbay/shared-api/transport';
import { Notice, Stack, Text, toast } from '@patchbay/shared-ui/core';
import {
  FieldGroup,
  FieldRow,
  FileField,
  FormDialog,
  RadioField,
  TextField,
} from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { useState, type ReactElement } from 'react';
import { mixed, object, string, type AnyObjectSchema, type Schema } from 'yup';
import { AddressFields } from '../address/AddressFields';
import { addressRules } from '../address/addressValues';
import { RevealRefusal } from '../address/RevealRefusal';
import { filingBody, filingValues, type FilingValues } from './filingValues';
import { useTexts } from './texts';

export function FilingDialog({ order, onClose }: { order: PortOrder; onClose: () => void }): ReactElement {
  const t = useTexts();
  const [initial] = useState(() => filingValues(order));
  const file = useMutation({ ...filePortOrder, gcTime: 0 });
  const uploads = { authorization: useMutation(uploadPortAuthorization), bill: useMutation(uploadPortBill) };

  async function submit(values: FilingValues): Promise<void> {
    const port_order_id = order.id;
    for (const kind of portDocuments) {
      const body = values[kind];
      if (body) await uploads[kind].mutateAsync({ port_order_id, body }).catch(blame(kind));
    }
    await file.mutateAsync({ port_order_id, body: filingBody(values, initial) });
    toast.success(t('filing.sent'));
  }

  return (
    <FormDialog
      size="lg"
      title={order.filing_status ? t('filing.resubmit') : t('filing.file')}
      description={t('filing.intro')}
      initialValues={initial}
      schema={useSchema(order)}
      submitLabel={t('filing.submit')}
      onSubmit={submit}
      onClose={onClose}
    >
      {order.rejection_reason && <Notice tone="warning">{order.rejection_reason}</Notice>}
      <AccountFields hasPin={order.has_pin} />
      <FieldGroup label={t('filing.address')}>
        <Stack gap="4">
          <Text color="fg.muted">
            {t('filing.recorded', { address: order.service_address?.replaceAll('\n', ', ') ?? '' })}
          </Text>
          <AddressFields />
        </Stack>
      </FieldGroup>
      {portDocuments.map((kind) => (
        <FileField
          key={kind}
          name={kind}
          accept=".pdf"
          label={t(`filing.document.${kind}`)}
          optional={order[`has_${kind}`]}
          hint={order[`has_${kind}`] ? t('filing.documentKept') : t('filing.documentHint', { most })}
        />
      ))}
      <RevealRefusal />
    </FormDialog>
  );
}

/** The server calls either upload `file`. */
function blame(kind: PortDocument): (error: unknown) => never {
  return (error) => {
    const fault = error instanceof ApiError && error.fields.file;
    throw fault ? new ApiError(error.status, fault, { [kind]: fault }) : error;
  };
}

function useSchema(order: PortOrder): AnyObjectSchema {
  const t = useTexts();
  const required = string().trim().required(t('filing.required'));
  const document = (isStored: boolean): Schema =>
    mixed<File>()
      .nullable()
      .test('chosen', t('filing.documentRequired'), (chosen) => isStored || Boolean(chosen))
      .test('size', t('filing.tooLarge', { most }), (chosen) => !chosen || chosen.size <= most * 2 ** 20);
  return object({
    ...addressRules(t('filing.required')),
    account_holder: required,
    authorized_person: required,
    account_number: required,
    billing_number: required,
    requested_date: required,
    scope: string().required(t('filing.scopeRequired')),
    remaining_number: string().when('scope', { is: 'part', then: () => required }),
    authorization: document(order.has_authorization),
    bill: document(order.has_bill),
  });
}

function AccountFields({ hasPin }: { hasPin: boolean }): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<FilingValues>();
  return (
    <>
      <FieldRow>
        <TextField name="account_holder" label={t('filing.holder')} maxLength={limits.name} />
        <TextField name="authorized_person" label={t('filing.authorizedPerson')} maxLength={limits.name} />
      </FieldRow>
      <FieldRow>
        <TextField
          name="account_number"
          label={t('filing.account')}
          maxLength={limits.name}
          autoComplete="off"
        />
        <TextField
          optional
          name="account_pin"
          type="password"
          autoComplete="new-password"
          label={t('filing.pin')}
          hint={hasPin && t('filing.pinKept')}
          maxLength={orderLimits.pin}
        />
      </FieldRow>
      <FieldRow>
        <TextField name="billing_number" type="tel" label={t('filing.billingNumber')} />
        <TextField name="requested_date" type="date" label={t('filing.date')} hint={t('filing.dateHint')} />
      </FieldRow>
      <RadioField
        name="scope"
        label={t('filing.scope')}
        options={[
          { value: 'whole', label: t('filing.whole') },
          { value: 'part', label: t('filing.part') },
        ]}
      />
      {values.scope === 'part' && (
        <TextField name="remaining_number" type="tel" label={t('filing.remainingNumber')} />
      )}
    </>
  );
}
