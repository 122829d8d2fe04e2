import { getExtensionStats, type DataOf } from '@patchbay/shared-api';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import type { To } from 'react-router';
import { polling } from '../polling';

interface ExtensionStatsProps {
  /** Without one, every customer's are counted. */
  customerId?: string;
  items: { name: keyof DataOf<typeof getExtensionStats>; label: string; to?: To }[];
}

export function ExtensionStats({ customerId, items }: ExtensionStatsProps): ReactElement {
  return (
    <Stats
      query={useQuery({ ...getExtensionStats({ customer_id: customerId }), ...polling })}
      items={items}
    />
  );
}
