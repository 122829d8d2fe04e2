import { getNumberStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, IconButton, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { availableNumbers } from '../list/availableNumbers';
import { useTexts } from '../texts';

export function NumbersCard(): ReactElement {
  const t = useTexts();
  return (
    <Card
      flush
      title={t('card.title')}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={t('card.menu')} />}>
          <MenuItem to={paths.numbers('active')}>{t('card.listActive')}</MenuItem>
          <MenuItem to={paths.numbers('inventory')}>{t('card.listInventory')}</MenuItem>
          <MenuItem writes to={paths.buyNumbers()}>
            {t('card.buy')}
          </MenuItem>
        </Menu>
      }
    >
      <Stats
        bare
        query={useQuery(getNumberStats())}
        items={[
          { name: 'total_active', label: t('list.active'), to: paths.numbers('active') },
          { name: 'total_in_inventory', label: t('card.available'), to: availableNumbers },
          { name: 'pending_port_orders', label: t('card.pendingPort'), to: paths.porting('pending') },
        ]}
      />
    </Card>
  );
}
