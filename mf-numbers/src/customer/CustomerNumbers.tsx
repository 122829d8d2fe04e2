import { listNumbers } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, Menu, MenuItem, TextLink } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Hash, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { numberColumns } from '../number/numberColumns';
import { NumberUsage } from '../number/NumberUsage';
import { followingCarrier } from '../number/useNumber';
import { OpenNumberPanel, usePanelLink } from '../panel/OpenNumberPanel';
import { useTexts } from '../texts';

const NumberSelector = lazyOverlay(async () => (await import('./NumberSelector')).NumberSelector);
const ExternalNumberDialog = lazyOverlay(
  async () => (await import('./ExternalNumberDialog')).ExternalNumberDialog,
);

export function CustomerNumbers({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  const [adding, setAdding] = useState<'inventory' | 'external'>();
  const numbers = useQuery({ ...listNumbers({ customer_id: customerId, limit: 10 }), ...followingCarrier });
  const panelLink = usePanelLink();
  const { number, locale, type } = numberColumns(t);
  const dialog = { customerId, onClose: () => setAdding(undefined) };

  return (
    <>
      <TableCard
        title={t('section.title')}
        query={numbers}
        columns={[
          number,
          { ...locale, hideBelow: 'md' },
          type,
          { header: t('field.usage'), cell: (row) => <NumberUsage number={row} /> },
        ]}
        rowLink={panelLink}
        actions={
          <Menu
            trigger={
              <Button writes size="sm" icon={Plus}>
                {t('section.add')}
              </Button>
            }
          >
            <MenuItem onSelect={() => setAdding('inventory')}>{t('section.fromInventory')}</MenuItem>
            <MenuItem onSelect={() => setAdding('external')}>{t('section.external')}</MenuItem>
          </Menu>
        }
        more={
          <TextLink to={paths.numbers('customer', { customer_id: customerId })}>{t('section.all')}</TextLink>
        }
        empty={<EmptyState icon={Hash} title={t('list.empty')} description={t('section.emptyHint')} />}
      />
      {adding === 'inventory' && <NumberSelector {...dialog} />}
      {adding === 'external' && <ExternalNumberDialog {...dialog} />}
      <OpenNumberPanel />
    </>
  );
}
