import { createRateDeck, renameRateDeck, type RateDeck } from '@patchbay/shared-api';
import { currencies, limits } from '@patchbay/shared-api/rules';
import { RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { object, string } from 'yup';
import { ratePaths } from './ratePaths';
import { useTexts } from './texts';

/** Without a deck, it adds one and opens it. */
export function DeckDialog({ deck, onClose }: { deck?: RateDeck; onClose: () => void }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const creation = useMutation(createRateDeck);
  const renaming = useMutation(renameRateDeck);
  return (
    <RecordDialog
      title={deck ? t('deck.rename') : t('decks.add')}
      record={deck}
      valuesOf={(stored) => ({ name: stored?.name ?? '', currency: stored?.currency ?? 'USD' })}
      bodyOf={({ name, currency }) => ({ name: name.trim(), currency })}
      schema={object({ name: string().trim().required(t('deck.nameRequired')) })}
      onUpdate={(body, { id }) => renaming.mutateAsync({ rate_deck_id: id, body })}
      onCreate={(body) => creation.mutateAsync({ body }).then(({ id }) => navigate(ratePaths.deck(id)))}
      onClose={onClose}
    >
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      {!deck && (
        <SelectField
          name="currency"
          label={t('field.currency')}
          options={currencies.map((value) => ({ value, label: value }))}
        />
      )}
    </RecordDialog>
  );
}
