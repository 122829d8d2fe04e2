import { updateRatingSettings, type DataOf, type getRatingSettings } from '@patchbay/shared-api';
import { RecordDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { DeckField } from './DeckField';
import { useTexts } from './texts';

interface DefaultsDialogProps {
  settings: DataOf<typeof getRatingSettings>;
  onClose: () => void;
}

export function DefaultsDialog({ settings, onClose }: DefaultsDialogProps): ReactElement {
  const t = useTexts();
  const update = useMutation(updateRatingSettings);
  return (
    <RecordDialog
      title={t('defaults.title')}
      record={settings}
      valuesOf={(stored) => ({
        default_deck_id: stored?.default_deck_id ?? '',
        cost_deck_id: stored?.cost_deck_id ?? '',
      })}
      bodyOf={(values) => ({
        default_deck_id: values.default_deck_id || null,
        cost_deck_id: values.cost_deck_id || null,
      })}
      onUpdate={(body) => update.mutateAsync({ body })}
      success={t('defaults.saved')}
      onClose={onClose}
    >
      <DeckField
        name="default_deck_id"
        label={t('defaults.default')}
        hint={t('defaults.defaultHint')}
        none={t('none')}
      />
      <DeckField
        name="cost_deck_id"
        label={t('defaults.cost')}
        hint={t('defaults.costHint')}
        none={t('none')}
      />
    </RecordDialog>
  );
}
