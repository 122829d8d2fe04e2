import { getDeviceStats } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Card, IconButton, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DevicesCard(): ReactElement {
  const t = useTexts();
  return (
    <Card
      flush
      title={t('card.title')}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={t('card.menu')} />}>
          <MenuItem to={paths.devices('active')}>{t('card.listActive')}</MenuItem>
        </Menu>
      }
    >
      <Stats
        bare
        query={useQuery(getDeviceStats())}
        items={[
          { name: 'total_active', label: t('card.active'), to: paths.devices('active') },
          { name: 'total_online', label: t('card.connected'), to: paths.devices('registered') },
          { name: 'total_in_inventory', label: t('list.inventory'), to: paths.devices('inventory') },
          {
            name: 'problems',
            label: t('card.problems'),
            to: paths.devices('all', { status: 'is:enabled', is_registered: 'is:false' }),
            warns: true,
          },
        ]}
      />
    </Card>
  );
}
