import { Flex, IconButton } from '@patchbay/shared-ui/core';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

interface RowActionsProps {
  name: string;
  onEdit: () => void;
  onDelete: () => unknown;
}

export function RowActions({ name, onEdit, onDelete }: RowActionsProps): ReactElement {
  const t = useTexts();
  return (
    <Flex justify="flex-end" gap="1">
      <IconButton writes icon={Pencil} label={t('extensions.editNamed', { name })} onClick={onEdit} />
      <IconButton writes icon={Trash2} label={t('flows.deleteNamed', { name })} onClick={onDelete} />
    </Flex>
  );
}
