import { Stack, Text } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { phone } from '../phone/Phone';
import { Keypad } from './Keypad';
import { useTypedKeys } from './useTypedKeys';

const keysShown = 20;

/** Sends keys into the call, and shows them, since the caller hears no tone. */
export function ToneKeypad(): ReactElement {
  const [sent, setSent] = useState('');
  const press = (key: string): void => {
    phone.connection?.press(key);
    setSent((before) => (before + key).slice(-keysShown));
  };
  useTypedKeys((key) => key !== '+' && press(key));
  return (
    <Stack gap="2">
      <Text minH="1lh" fontSize="lg" textAlign="center">
        {sent}
      </Text>
      <Keypad onPress={press} />
    </Stack>
  );
}
