import { Grid, Notice } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from './texts';

/** The most that the API gives at once. A customer's own things are shown without paging. */
export const mostCards = 1000;

interface CardListProps<Item> {
  label: string;
  page: { data: Item[]; total: number };
  children: (item: Item) => ReactNode;
}

/** Cards one under another on a phone, and side by side where there is room. */
export function CardList<Item extends { id: string }>(props: CardListProps<Item>): ReactElement {
  const { label, page, children } = props;
  const t = useTexts();
  const shown = page.data.length;
  return (
    <>
      <Grid
        as="ul"
        aria-label={label}
        templateColumns="repeat(auto-fill, minmax(min(20rem, 100%), 1fr))"
        gap="4"
      >
        {page.data.map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </Grid>
      {page.total > shown && <Notice>{t('firstOnly', { shown, total: page.total })}</Notice>}
    </>
  );
}
