import { deleteCharge, type Invoice } from '@patchbay/shared-api';
import { IconButton, useAction } from '@patchbay/shared-ui/core';
import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

interface RemoveChargeProps {
  line: Invoice['lines'][number];
  onRemoved?: () => void;
}

export function RemoveCharge({
  line: { charge_id, description: name },
  onRemoved,
}: RemoveChargeProps): ReactElement | null {
  const t = useTexts();
  const removal = useAction(deleteCharge);
  if (!charge_id) return null;
  const remove = async (): Promise<void> => {
    const title = t('charge.remove', { name });
    const confirmation = {
      title,
      text: t('charge.removeText'),
      confirmLabel: t('charge.removeLabel'),
      danger: true,
    };
    if (await removal.run({ charge_id }, { confirmation, success: t('charge.removed') })) onRemoved?.();
  };
  return (
    <IconButton
      writes
      size="sm"
      my="-1"
      icon={Trash2}
      label={t('charge.remove', { name })}
      busy={removal.busy}
      onClick={() => void remove()}
    />
  );
}
