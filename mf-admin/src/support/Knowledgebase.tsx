import { EmptyState, Input, Labelled, Stack } from '@patchbay/shared-ui/core';
import { SearchX } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ArticleCards } from './ArticleCards';
import { matching, type Article } from './articles';
import { useSupportTexts } from './texts';

interface KnowledgebaseProps {
  articles: Article[];
  /** Those of the other tabs, which a search finds too. */
  others: Article[];
}

export function Knowledgebase({ articles, others }: KnowledgebaseProps): ReactElement {
  const t = useSupportTexts();
  const [search, setSearch] = useState('');
  const found = search.trim() ? matching([...articles, ...others], search) : articles;
  return (
    <Stack gap="4">
      <Labelled label={t('search')} hint={<span role="status">{t('found', { count: found.length })}</span>}>
        {(control) => (
          <Input
            {...control}
            type="search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
      </Labelled>
      {found.length > 0 ? (
        <ArticleCards articles={found} />
      ) : (
        <EmptyState icon={SearchX} title={t('noMatch')} description={t('noMatchHint')} />
      )}
    </Stack>
  );
}
