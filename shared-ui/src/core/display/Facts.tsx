import { Box, Grid } from '@chakra-ui/react';
import { Fragment, type ReactElement, type ReactNode } from 'react';

export interface Fact {
  label: string;
  value: ReactNode;
}

/** Labels and their values. A missing value shows as a dash. */
export function Facts({ items }: { items: Fact[] }): ReactElement {
  return (
    <Grid as="dl" templateColumns="7.5rem minmax(0, 1fr)" alignItems="baseline" columnGap="3" rowGap="3">
      {items.map(({ label, value }) => (
        <Fragment key={label}>
          <Box as="dt" color="fg.muted">
            {label}
          </Box>
          <Box as="dd" overflowWrap="anywhere">
            {value ?? '—'}
          </Box>
        </Fragment>
      ))}
    </Grid>
  );
}
