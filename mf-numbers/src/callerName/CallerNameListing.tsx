import { getCarrier, listCallerName, type PhoneNumber } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import { Badge, Button, Flex, QueryView, Text, useAction, type Tone } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNumber } from '../number/useNumber';
import { useTexts } from './texts';

type Status = Exclude<PhoneNumber['cnam_status'], 'none'>;

const tones: Record<Status, Tone> = {
  not_listed: 'warning',
  pending: 'neutral',
  listed: 'success',
  failed: 'danger',
  not_set_up: 'warning',
  not_possible: 'neutral',
};

export function CallerNameListing({ numberId }: SlotProps['number.callerName/v1']): ReactElement {
  return (
    <QueryView query={useNumber(numberId)}>
      {({ cnam_status: status, cnam_error }) =>
        status !== 'none' && <Listing numberId={numberId} status={status} error={cnam_error} />
      }
    </QueryView>
  );
}

function Listing({
  numberId,
  status,
  error,
}: {
  numberId: string;
  status: Status;
  error: string | null;
}): ReactElement {
  const t = useTexts();
  const carrier = useQuery(getCarrier()).data?.carrier;
  const list = useAction(listCallerName);
  const isUnlisted = status === 'not_listed' || status === 'failed' || status === 'not_set_up';
  const sentences = [
    t(`listing.meaning.${status}`),
    error,
    isUnlisted && carrier === 'none' && t('listing.setUp'),
    status !== 'not_possible' && carrier === 'simulated' && t('listing.simulated'),
  ];
  return (
    <Flex direction="column" align="flex-start" gap="2">
      <Text role="status" color="fg.muted">
        <Badge tone={tones[status]}>{t(`listing.status.${status}`)}</Badge>{' '}
        {sentences.filter(Boolean).join(' ')}
      </Text>
      {isUnlisted && carrier && carrier !== 'none' && (
        <Button writes size="sm" busy={list.busy} onClick={() => void list.run({ number_id: numberId })}>
          {t('listing.list')}
        </Button>
      )}
    </Flex>
  );
}
