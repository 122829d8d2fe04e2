import { Box, IconButton, lazyOverlay } from '@patchbay/shared-ui/core';
import { Phone, PhoneCall } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { phone, usePhone } from '../phone/Phone';
import { useTexts } from '../texts';
import { useVoiceLines } from './useVoiceLines';

const PhonePanel = lazyOverlay(async () => (await import('../panel/PhonePanel')).PhonePanel);

const dots = { connecting: 'warning.fg', ready: 'success.fg' };

/** Nothing for a user without a voice line. */
export function PhoneButton(): ReactNode {
  const t = useTexts();
  const lines = useVoiceLines();
  const { isOpen, status, call } = usePhone();
  const isInCall = call !== undefined;

  useEffect(() => phone.resume(lines?.map(({ id }) => id) ?? []), [lines]);
  useEffect(() => () => phone.reset(), []);
  useEffect(() => {
    if (!isInCall) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [isInCall]);

  if (!lines?.length && status === 'off') return null;
  return (
    <Box pos="relative">
      <IconButton
        icon={isInCall ? PhoneCall : Phone}
        variant={isInCall ? 'primary' : 'ghost'}
        label={t(isInCall ? 'button.inCall' : `button.${status}`)}
        onClick={() => phone.change({ isOpen: true })}
      />
      {status !== 'off' && !isInCall && (
        <Box
          pos="absolute"
          top="1.5"
          right="1.5"
          boxSize="2"
          borderRadius="full"
          bg={dots[status]}
          pointerEvents="none"
        />
      )}
      {isOpen && <PhonePanel lines={lines ?? []} onClose={() => phone.change({ isOpen: false })} />}
    </Box>
  );
}
