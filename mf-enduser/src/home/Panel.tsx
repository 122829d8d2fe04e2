import { Box, Card, Flex, QueryView, Text, TextLink } from '@patchbay/shared-ui/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

/** What each panel asks for. */
export const latest = { limit: 5 };
export const panelRefreshMs = 30_000;

interface PanelProps<Item> {
  title: string;
  badge?: ReactNode;
  /** The screen that has all of them. */
  to: string;
  query: UseQueryResult<{ data: Item[] }>;
  empty: string;
  children: (item: Item) => ReactNode;
}

/** The latest few of something. */
export function Panel<Item extends { id: string }>(props: PanelProps<Item>): ReactElement {
  const { title, badge, to, query, empty, children } = props;
  const t = useTexts();
  return (
    <Card
      flush
      title={title}
      badge={badge}
      actions={
        <TextLink to={to} aria-label={t('home.seeAllOf', { title })} py="1">
          {t('home.seeAll')}
        </TextLink>
      }
    >
      <QueryView query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text p="4" color="fg.muted">
              {empty}
            </Text>
          ) : (
            <Box as="ul" divideY="1px">
              {data.map((item) => (
                <Flex
                  as="li"
                  key={item.id}
                  align="center"
                  wrap="wrap"
                  columnGap="3"
                  rowGap="2"
                  px="4"
                  py="2.5"
                >
                  {children(item)}
                </Flex>
              ))}
            </Box>
          )
        }
      </QueryView>
    </Card>
  );
}
