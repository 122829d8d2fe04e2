import { updateNumber, type PhoneNumber } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { Box, Flex, toast } from '@patchbay/shared-ui/core';
import { FieldRow, Form, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function NamesForm({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateNumber);
  const stored = { friendly_name: number.friendly_name ?? '', cnam: number.cnam ?? '' };

  const save = async ({ friendly_name, cnam }: typeof stored): Promise<void> => {
    const body = { friendly_name: friendly_name.trim() || null, cnam: cnam.trim() || null };
    await update.mutateAsync({ number_id: number.id, body });
    toast.success(t('panel.saved'));
  };

  return (
    <Form initialValues={stored} onSubmit={save}>
      <FieldRow>
        <TextField
          name="friendly_name"
          label={t('field.friendlyName')}
          maxLength={limits.name}
          autoComplete="off"
        />
        <Box css={{ '& input': { textTransform: 'uppercase' } }}>
          <TextField
            name="cnam"
            label={t('field.cnam')}
            hint={t('panel.cnamHint', { max: limits.cnam })}
            maxLength={limits.cnam}
            autoComplete="off"
          />
        </Box>
      </FieldRow>
      <Flex justify="flex-end">
        <SubmitButton enabledWhen="changed">{t('panel.save')}</SubmitButton>
      </Flex>
    </Form>
  );
}
