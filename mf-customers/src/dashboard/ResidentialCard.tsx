import { paths } from '@patchbay/shared-platform';
import { Card, IconButton, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { Stats } from '@patchbay/shared-ui/data';
import { Ellipsis } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useCustomerAndLineStats } from './useCustomerAndLineStats';

export function ResidentialCard(): ReactElement {
  const t = useTexts();
  const title = t('type.personal');
  const lines = paths.lines('all', { customer_type: 'is:personal' });
  const withStatus = (status: string): string => paths.customers('residential', { status: `in:${status}` });
  return (
    <Card
      flush
      title={title}
      actions={
        <Menu trigger={<IconButton icon={Ellipsis} label={t('card.menu', { title })} />}>
          <MenuItem to={paths.customers('residential')}>{t('card.listAll')}</MenuItem>
          <MenuItem to={lines}>{t('card.listLines')}</MenuItem>
          <MenuItem writes to={paths.customerWizard()}>
            {t('card.addNew')}
          </MenuItem>
        </Menu>
      }
    >
      <Stats
        bare
        query={useCustomerAndLineStats()}
        items={[
          { name: 'active_personal', label: t('card.active'), to: withStatus('enabled') },
          { name: 'total_personal_lines', label: t('card.lines'), to: lines },
          { name: 'suspended_personal', label: t('status.suspended'), to: withStatus('suspended') },
        ]}
      />
    </Card>
  );
}
