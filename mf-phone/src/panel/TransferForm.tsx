import { Button, Stack } from '@patchbay/shared-ui/core';
import { useState, type FormEvent, type ReactElement } from 'react';
import { keysOf } from '../phone/dialable';
import { phone } from '../phone/Phone';
import { useTexts } from '../texts';
import { NumberField } from './NumberField';

export function TransferForm(): ReactElement {
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    phone.connection?.transfer(typed);
  };
  return (
    <Stack as="form" gap="3" onSubmit={submit}>
      <NumberField
        takesFocus
        label={t('transferTo')}
        hint={t('transferHint')}
        value={typed}
        onChange={setTyped}
      />
      <Button type="submit" variant="primary" disabled={!keysOf(typed)}>
        {t('transferNow')}
      </Button>
    </Stack>
  );
}
