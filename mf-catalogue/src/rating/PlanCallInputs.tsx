import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { DeckField } from './DeckField';
import { useTexts } from './texts';

export function PlanCallInputs(): ReactElement {
  const t = useTexts();
  return (
    <>
      <DeckField
        name="rate_deck_id"
        label={t('field.deck')}
        hint={t('plan.deckHint')}
        none={t('defaults.default')}
      />
      <FieldRow>
        <TextField
          name="included_minutes"
          label={t('plan.minutes')}
          hint={t('plan.minutesHint')}
          optional
          inputMode="numeric"
        />
        <TextField
          name="included_prefixes"
          label={t('plan.prefixes')}
          hint={t('plan.prefixesHint')}
          optional
        />
      </FieldRow>
    </>
  );
}
