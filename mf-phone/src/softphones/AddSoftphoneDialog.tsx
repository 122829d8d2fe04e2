import { addSoftphone } from '@patchbay/shared-api';
import { softphoneLimits } from '@patchbay/shared-api/rules';
import { Button, Dialog, Facts, Span, Stack } from '@patchbay/shared-ui/core';
import { Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { EmergencyNotice } from '../EmergencyNotice';
import { useTexts } from '../texts';

const fields = ['server', 'port', 'username', 'password'] as const;
const schema = object({ name: string().trim().required() });

export function AddSoftphoneDialog({
  lineId,
  onClose,
}: {
  lineId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  // The password leaves the cache with the dialog.
  const { data: login, mutateAsync } = useMutation({ ...addSoftphone, gcTime: 0 });
  if (!login)
    return (
      <Dialog size="sm" title={t('softphones.add')} onClose={onClose}>
        <Form
          initialValues={{ name: '' }}
          schema={schema}
          onSubmit={async (body) => void (await mutateAsync({ line_id: lineId, body }))}
        >
          <TextField
            name="name"
            label={t('softphones.name')}
            hint={t('softphones.nameHint')}
            maxLength={softphoneLimits.name}
          />
          <SubmitButton>{t('softphones.create')}</SubmitButton>
        </Form>
      </Dialog>
    );

  const items = fields.map((field) => ({
    label: t(`softphones.field.${field}`),
    value: (
      <Span fontFamily="mono" fontSize="xs" userSelect="all">
        {login[field]}
      </Span>
    ),
  }));
  return (
    <Dialog
      size="sm"
      title={t('softphones.loginTitle')}
      description={t('softphones.loginHint')}
      footer={
        <Button variant="primary" onClick={onClose}>
          {t('softphones.done')}
        </Button>
      }
      onClose={onClose}
    >
      <Stack gap="4">
        <Facts items={items} />
        <EmergencyNotice emergency={login} />
      </Stack>
    </Dialog>
  );
}
