import type { Call } from '@patchbay/shared-api';
import { Flex, formatDateTime, Span } from '@patchbay/shared-ui/core';
import { PhoneIncoming, PhoneOutgoing, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { CallResult } from './CallResult';
import { durationOf, fromOf, toOf } from './callWords';

/** A call in two lines, for a phone: the other party and the result, then when and for how long. */
export function CallSummary({ call }: { call: Call }): ReactElement {
  const t = useTexts();
  const isPlaced = call.action === 'placed';
  const Icon = call.type === 'fax' ? Printer : isPlaced ? PhoneOutgoing : PhoneIncoming;
  return (
    <Flex as="span" direction="column" gap="1" py="2.5" whiteSpace="normal">
      <Flex as="span" align="center" wrap="wrap" columnGap="2" rowGap="1">
        <Span color="fg.muted">
          <Icon role="img" aria-label={t(`calls.action.${call.action}`)} />
        </Span>
        {isPlaced ? toOf(t, call) : fromOf(t, call)}
        <CallResult call={call} />
      </Flex>
      <Span color="fg.muted" fontSize="xs" fontWeight="normal">
        {[
          formatDateTime(call.start_time),
          durationOf(call),
          call.contact_name ?? (!isPlaced && call.from_name),
        ]
          .filter(Boolean)
          .join(' · ')}
      </Span>
    </Flex>
  );
}
