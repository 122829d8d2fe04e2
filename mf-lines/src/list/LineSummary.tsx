import type { PhoneLine } from '@patchbay/shared-api';
import { Flex, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { labelOf } from '../line/labelOf';
import { LineStatus } from '../line/LineStatus';
import { useTexts } from '../texts';

/** A line in two rows, for a phone. */
export function LineSummary({ line }: { line: PhoneLine }): ReactElement {
  const t = useTexts();
  return (
    <Flex as="span" direction="column" gap="1" py="2.5" whiteSpace="normal">
      <Flex as="span" align="center" wrap="wrap" columnGap="2" rowGap="1">
        {labelOf(t, line)} <LineStatus line={line} />
      </Flex>
      <Span color="fg.muted" fontSize="xs" fontWeight="normal">
        {[line.extension && line.number_display, line.customer_name, t(`state.${line.state}`)]
          .filter(Boolean)
          .join(' · ')}
      </Span>
    </Flex>
  );
}
