import { resetTwoStep } from '@patchbay/shared-api';
import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { Button, Card, Flex, Text, toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object } from 'yup';
import { useTexts } from '../texts';

export function LockedOutCard(): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  const reset = useMutation(resetTwoStep);
  const [isOpen, setOpen] = useState(false);
  return (
    <Card title={t('twoStep.lockedOut')}>
      <Flex align="center" wrap="wrap" gap="3">
        <Text flex="1 1 16rem" color="fg.muted">
          {t('twoStep.lockedOutIntro')}
        </Text>
        <Button writes onClick={() => setOpen(true)}>
          {t('twoStep.reset')}
        </Button>
      </Flex>
      {isOpen && (
        <FormDialog
          title={t('twoStep.reset')}
          description={t('twoStep.resetText')}
          submitLabel={t('twoStep.resetSubmit')}
          initialValues={{ email: '' }}
          schema={object({ email: rules.email })}
          onClose={() => setOpen(false)}
          onSubmit={async (values) => {
            const body = { email: values.email.trim() };
            await reset.mutateAsync({ body });
            toast.success(t('twoStep.resetDone', body));
          }}
        >
          <TextField name="email" type="email" label={t('auth.email')} autoComplete="off" />
        </FormDialog>
      )}
    </Card>
  );
}
