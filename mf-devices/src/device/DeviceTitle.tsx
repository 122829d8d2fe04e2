import type { Device } from '@patchbay/shared-api';
import { Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { Mac } from './Mac';

/** Where a table has no room for a column of lines, the line goes under the MAC. */
export function DeviceTitle({ device: { mac, line_label } }: { device: Device }): ReactElement {
  return (
    <>
      <Mac mac={mac} />
      {line_label && (
        <Span
          display={{ base: 'block', md: 'none' }}
          maxW="44"
          color="fg.muted"
          fontSize="xs"
          fontWeight="normal"
          truncate
        >
          {line_label}
        </Span>
      )}
    </>
  );
}
