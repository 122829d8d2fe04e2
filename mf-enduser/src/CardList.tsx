import { Grid } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';

interface CardListProps<Item> {
  label: string;
  page: { data: Item[] };
  children: (item: Item) => ReactNode;
}

/** Cards one under another on a phone, and side by side where there is room. */
export function CardList<Item extends { id: string }>(props: CardListProps<Item>): ReactElement {
  const { label, page, children } = props;
  return (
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
  );
}
