import { type Address, type Customer } from '@patchbay/shared-api';
import { addressLines, showContactPhone } from '@patchbay/shared-api/rules';
import { Badge, Box, Button, EmptyState, Flex, lazyOverlay, Span } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { MapPin, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { AddressMenu } from './AddressMenu';
import { LazyMoveE911Dialog } from './LazyMoveE911Dialog';
import type { E911Move } from './MoveE911Dialog';
import { useAddresses } from './useAddresses';

const AddressDialog = lazyOverlay(async () => (await import('./AddressDialog')).AddressDialog);

export function AddressesTab({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const query = useAddresses(customer.id);
  const [editing, setEditing] = useState<{ address?: Address }>();
  const [move, setMove] = useState<E911Move>();
  const standing = query.data?.data.find((address) => address.default);
  const offerMove = (toId: string): void => {
    if (standing?.e911_numbers) setMove({ from: standing, toId });
  };

  const columns: Column<Address>[] = [
    { header: t('profile.address'), cell: (address) => <Place address={address} /> },
    {
      header: t('field.name'),
      hideBelow: 'md',
      cell: ({ first_name, last_name }) => `${first_name} ${last_name}`,
    },
    { header: t('field.businessName'), hideBelow: 'xl', cell: (address) => address.business_name },
    {
      header: t('field.phone'),
      hideBelow: 'md',
      muted: true,
      cell: (address) => address.phone && showContactPhone(address),
    },
    {
      header: t('addresses.actions'),
      align: 'end',
      cell: (address) => (
        <AddressMenu
          address={address}
          onEdit={() => setEditing({ address })}
          onMadeDefault={() => offerMove(address.id)}
          onMoveE911={() => setMove({ from: address, toId: address.default ? undefined : standing?.id })}
        />
      ),
    },
  ];

  return (
    <>
      <TableCard
        title={t('addresses.title')}
        query={query}
        columns={columns}
        actions={
          <Button writes size="sm" icon={Plus} onClick={() => setEditing({})}>
            {t('addresses.add')}
          </Button>
        }
        empty={
          <EmptyState icon={MapPin} title={t('addresses.empty')} description={t('addresses.emptyHint')} />
        }
      />
      {move && <LazyMoveE911Dialog {...move} onClose={() => setMove(undefined)} />}
      {editing && (
        <AddressDialog customer={customer} address={editing.address} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}

function Place({ address }: { address: Address }): ReactElement {
  const t = useTexts();
  const [street, ...rest] = addressLines(address);
  return (
    <Box py="2" whiteSpace="normal" overflowWrap="anywhere">
      <Flex align="center" wrap="wrap" columnGap="2">
        <Span fontWeight="medium">{street}</Span>{' '}
        {address.default && <Badge tone="accent">{t('addresses.default')}</Badge>}{' '}
        {address.e911_numbers > 0 && <Badge>{t('e911.badge', { count: address.e911_numbers })}</Badge>}
      </Flex>{' '}
      <Span color="fg.muted">{rest.join(', ')}</Span>
    </Box>
  );
}
