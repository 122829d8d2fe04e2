import { deleteAddress, getAddressDeletionImpact, updateAddress, type Address } from '@patchbay/shared-api';
import { addressLines } from '@patchbay/shared-api/rules';
import { IconButton, impactOf, Menu, MenuItem, MenuSeparator, useAction } from '@patchbay/shared-ui/core';
import { Ellipsis, Pencil, Siren, Star, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface AddressMenuProps {
  address: Address;
  onEdit: () => void;
  onMadeDefault: () => void;
  onMoveE911: () => void;
}

export function AddressMenu({ address, onEdit, onMadeDefault, onMoveE911 }: AddressMenuProps): ReactElement {
  const t = useTexts();
  const update = useAction(updateAddress);
  const deletion = useAction(deleteAddress);
  const key = { customer_id: address.customer_id, address_id: address.id };
  const place = addressLines(address).join(', ');

  const makeDefault = (): void =>
    void update
      .run({ ...key, body: { default: true } }, { success: t('addresses.defaultUpdated') })
      .then((isDone) => isDone && onMadeDefault());
  const remove = (): void =>
    void deletion.run(key, {
      confirmation: {
        title: t('addresses.deleteTitle'),
        text: t('addresses.deleteText', { place }),
        impact: impactOf(getAddressDeletionImpact({ ids: [address.id] }), (kind, count) =>
          t(`impact.${kind}`, { count }),
        ),
        details: address.default && t('addresses.deleteDefault'),
        confirmLabel: t('addresses.delete'),
        danger: true,
      },
      success: t('addresses.deleted'),
    });

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('addresses.menu', { place })} />}>
      <MenuItem writes icon={Pencil} onSelect={onEdit}>
        {t('addresses.edit')}
      </MenuItem>
      <MenuItem writes icon={Star} disabled={address.default} onSelect={makeDefault}>
        {t('addresses.makeDefault')}
      </MenuItem>
      <MenuItem writes icon={Siren} disabled={address.e911_numbers === 0} onSelect={onMoveE911}>
        {t('e911.move')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem writes danger icon={Trash2} onSelect={remove}>
        {t('addresses.delete')}
      </MenuItem>
    </Menu>
  );
}
