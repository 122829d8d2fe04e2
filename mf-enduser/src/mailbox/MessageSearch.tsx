import { Flex, IconButton, Input } from '@patchbay/shared-ui/core';
import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface MessageSearchProps {
  label: string;
  /** What the list is now narrowed by. */
  applied: string;
  onSearch: (text: string) => void;
}

export function MessageSearch({ label, applied, onSearch }: MessageSearchProps): ReactElement {
  const t = useTexts();
  const [draft, setDraft] = useState({ applied, text: applied });
  if (draft.applied !== applied) setDraft({ applied, text: applied });

  return (
    <form
      role="search"
      aria-label={label}
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(draft.text.trim());
      }}
    >
      <Flex align="center" gap="1" ps="4" pe="2" py="3" borderBottomWidth="1px">
        <Input
          type="search"
          aria-label={label}
          placeholder={label}
          maxLength={200}
          value={draft.text}
          onChange={({ target }) => {
            setDraft({ applied, text: target.value });
            if (!target.value && applied) onSearch('');
          }}
        />
        <IconButton type="submit" icon={Search} label={t('mailbox.search')} />
      </Flex>
    </form>
  );
}
