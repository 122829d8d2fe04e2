import { getEmergencyUpdates } from '@patchbay/shared-api';
import { useSession, type SlotProps } from '@patchbay/shared-platform';
import { Button, lazyOverlay, Notice, QueryView, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from './texts';

const EmergencyAddressDialog = lazyOverlay(
  async () => (await import('./EmergencyAddressDialog')).EmergencyAddressDialog,
);

/** A change can be undone at any time while it is pending. */
const refreshMs = 30_000;

export function OwnEmergencyAddress({
  customerId,
  numberId,
  numberDisplay,
}: SlotProps['number.emergencyAddress/v1']): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const [isOpen, setOpen] = useState(false);
  const updates = useQuery({
    ...getEmergencyUpdates({ customer_id: customerId }),
    refetchInterval: refreshMs,
  });
  return (
    <QueryView query={updates}>
      {({ carrier, numbers }) => {
        const own = numbers.find(({ id }) => id === numberId);
        if (!own || carrier === 'none')
          return (
            <Text color="fg.muted">
              {t(own ? 'emergency.noCarrier' : 'emergency.askProvider', { provider })}
            </Text>
          );
        return (
          <>
            {own.error && (
              <Notice tone="danger">
                {t('emergency.undone', { provider })} {own.error}
              </Notice>
            )}
            <Button writes size="sm" onClick={() => setOpen(true)}>
              {t('emergency.change')}
            </Button>
            {isOpen && (
              <EmergencyAddressDialog
                numberId={numberId}
                numberDisplay={numberDisplay}
                isSimulated={carrier === 'simulated'}
                onClose={() => setOpen(false)}
              />
            )}
          </>
        );
      }}
    </QueryView>
  );
}
