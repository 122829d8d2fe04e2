import type { Customer } from '@patchbay/shared-api';
import { addressLines } from '@patchbay/shared-api/rules';
import { Button, QueryView, Span, Stack, Text } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { LazyMoveE911Dialog } from './LazyMoveE911Dialog';
import type { E911Move } from './MoveE911Dialog';
import { useAddresses } from './useAddresses';

/** Where responders are sent, which need not be the default address. Takes a customer with its `default_address`. */
export function EmergencyAddresses({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const [move, setMove] = useState<E911Move>();
  return (
    <QueryView query={useAddresses(customer.id)}>
      {({ data }) => {
        const registered = data.filter(({ e911_numbers }) => e911_numbers > 0);
        // A business may have several sites. It is when none is the default that a move was likely forgotten.
        const isLeftBehind = !registered.some((address) => address.default);
        return (
          <Stack gap="3">
            {registered.length === 0 && <Span color="fg.muted">{t('e911.nowhere')}</Span>}
            {registered.map((address) => (
              <div key={address.id}>
                <Text whiteSpace="pre-line">
                  {address.default ? t('e911.sameAddress') : addressLines(address).join('\n')}
                </Text>
                <Text color={isLeftBehind ? 'warning.fg' : 'fg.muted'} fontSize="xs">
                  {t(isLeftBehind ? 'e911.leftBehind' : 'e911.numbers', { count: address.e911_numbers })}
                </Text>
                {!address.default && (
                  <Button
                    writes
                    size="sm"
                    mt="1.5"
                    onClick={() => setMove({ from: address, toId: customer.default_address?.id })}
                  >
                    {t('e911.move')}
                  </Button>
                )}
              </div>
            ))}
            {move && <LazyMoveE911Dialog {...move} onClose={() => setMove(undefined)} />}
          </Stack>
        );
      }}
    </QueryView>
  );
}
