import { Input, Labelled } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface CallSearchProps {
  /** What the list is now narrowed by. */
  applied: string;
  onSearch: (text: string) => void;
}

/** Searches on Enter, on leaving the box, and when it is emptied. */
export function CallSearch({ applied, onSearch }: CallSearchProps): ReactElement {
  const t = useTexts();
  const [draft, setDraft] = useState({ applied, text: applied });
  if (draft.applied !== applied) setDraft({ applied, text: applied });
  const search = (text: string): void => {
    if (text.trim() !== applied) onSearch(text.trim());
  };

  return (
    <Labelled label={t('calls.search')} flex="2 1 11rem">
      {(control) => (
        <Input
          {...control}
          type="search"
          maxLength={200}
          value={draft.text}
          onChange={({ target }) => {
            setDraft({ applied, text: target.value });
            if (target.value === '') search('');
          }}
          onKeyDown={({ key }) => key === 'Enter' && search(draft.text)}
          onBlur={() => search(draft.text)}
        />
      )}
    </Labelled>
  );
}
