import { listRecent } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Box, EmptyState, formatDateTime, QueryView, Span, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Cable, Hash, History, Phone, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const kinds = {
  customer: { Icon: UserRound, path: paths.customer, show: String },
  line: { Icon: Cable, path: paths.line, show: String },
  device: { Icon: Phone, path: paths.device, show: formatMac },
  number: { Icon: Hash, path: paths.number, show: String },
};

export function RecentList(): ReactElement {
  const t = useTexts();
  return (
    <QueryView query={useQuery(listRecent())}>
      {({ data }) =>
        data.length === 0 ? (
          <EmptyState icon={History} title={t('recent.empty')} description={t('recent.emptyHint')} />
        ) : (
          <Box as="ul" mx="-2" mt="-2">
            {data.map(({ kind, id, name, opened_at }) => {
              const { Icon, path, show } = kinds[kind];
              return (
                <li key={id}>
                  <TextLink
                    to={path(id)}
                    display="flex"
                    alignItems="center"
                    gap="2.5"
                    h="10"
                    px="2"
                    borderRadius="md"
                    color="fg.muted"
                    _hover={{ bg: 'bg.muted' }}
                  >
                    <Icon role="img" aria-label={t(`recent.kind.${kind}`)} />
                    <Span color="fg" truncate>
                      {show(name)}
                    </Span>
                    <Span ms="auto" flexShrink={0} fontSize="xs" fontWeight="normal">
                      {formatDateTime(opened_at)}
                    </Span>
                  </TextLink>
                </li>
              );
            })}
          </Box>
        )
      }
    </QueryView>
  );
}
