import { IconButton, Menu, MenuItem } from '@patchbay/shared-ui/core';
import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface RowMenuProps {
  name: string;
  onEdit: () => void;
  onDelete: () => void;
}

export function RowMenu({ name, onEdit, onDelete }: RowMenuProps): ReactElement {
  const t = useTexts();
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('business.actionsFor', { name })} />}>
      <MenuItem writes icon={Pencil} onSelect={onEdit}>
        {t('business.edit')}
      </MenuItem>
      <MenuItem writes danger icon={Trash2} onSelect={onDelete}>
        {t('business.delete')}
      </MenuItem>
    </Menu>
  );
}
