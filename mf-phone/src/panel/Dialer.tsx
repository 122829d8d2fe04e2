import { Button, Stack } from '@patchbay/shared-ui/core';
import { Phone } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { keysOf } from '../phone/dialable';
import { phone, usePhone } from '../phone/Phone';
import { useTexts } from '../texts';
import { Keypad } from './Keypad';
import { NumberField } from './NumberField';

export function Dialer(): ReactElement {
  const t = useTexts();
  const { draft, isConnected } = usePhone();
  const type = (text: string): void => phone.change({ draft: text });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    phone.call({ number: draft });
  };
  return (
    <Stack as="form" gap="4" onSubmit={submit}>
      <NumberField label={t('number')} value={draft} onChange={type} />
      <Keypad onPress={(key) => type(draft + key)} />
      <Button
        type="submit"
        variant="primary"
        size="lg"
        icon={Phone}
        disabled={!isConnected || !keysOf(draft)}
      >
        {t('call')}
      </Button>
    </Stack>
  );
}
