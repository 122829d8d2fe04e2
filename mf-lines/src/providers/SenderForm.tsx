import { chooseSmsSender, getSmsSender } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Flex, QueryView, toast } from '@patchbay/shared-ui/core';
import { FieldRow, RecordForm, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function SenderForm(): ReactElement {
  const t = useTexts();
  const choose = useMutation(chooseSmsSender);
  return (
    <QueryView query={useQuery(getSmsSender())}>
      {(sender) => (
        <RecordForm
          record={sender}
          valuesOf={({ number }) => ({ number: number ? showNumber(number) : '' })}
          bodyOf={({ number }) => ({ number: number.trim() || null })}
          onUpdate={async (edit, stored) => {
            const saved = await choose.mutateAsync({ body: { ...stored, ...edit } });
            toast.success(t(saved.number ? 'sender.saved' : 'sender.cleared'));
            return saved;
          }}
        >
          <FieldRow>
            <TextField optional type="tel" name="number" label={t('sender.label')} hint={t('sender.hint')} />
          </FieldRow>
          <Flex>
            <SubmitButton>{t('sender.save')}</SubmitButton>
          </Flex>
        </RecordForm>
      )}
    </QueryView>
  );
}
