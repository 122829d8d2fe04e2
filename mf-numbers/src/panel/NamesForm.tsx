import { updateNumber, type PhoneNumber } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { Box, Flex } from '@patchbay/shared-ui/core';
import { FieldRow, RecordForm, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { CallerNameListing } from '../callerName/CallerNameListing';
import { useTexts } from '../texts';

export function NamesForm({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateNumber);
  return (
    <RecordForm
      record={number}
      valuesOf={({ friendly_name, cnam }) => ({ friendly_name: friendly_name ?? '', cnam: cnam ?? '' })}
      bodyOf={({ friendly_name, cnam }) => ({
        friendly_name: friendly_name.trim() || null,
        cnam: cnam.trim() || null,
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ number_id: id, body })}
      success={t('panel.saved')}
    >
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
      {number.cnam && <CallerNameListing numberId={number.id} />}
      <Flex justify="flex-end">
        <SubmitButton enabledWhen="changed">{t('panel.save')}</SubmitButton>
      </Flex>
    </RecordForm>
  );
}
