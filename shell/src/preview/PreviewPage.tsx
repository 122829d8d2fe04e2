import { getRemotePreview } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { paths, useSession, type Release } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Facts,
  Flex,
  formatDateTime,
  Notice,
  Page,
  QueryView,
  Stack,
  Text,
  TextLink,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { choosePreview } from './chosenPreview';
import { useTexts } from './texts';

/** Where a preview's link leads. None of the release's code runs until the user agrees. */
export function PreviewPage(): ReactElement {
  const t = useTexts();
  const { identity: userId } = useSession().user;
  const key = useSearchParams()[0].get('key') ?? '';
  const query = useQuery({ ...getRemotePreview({ key }), enabled: key !== '' });
  if (key === '' || (query.error instanceof ApiError && query.error.status === 404))
    return (
      <Page title={t('title')}>
        <Notice tone="warning">{t('ended')}</Notice>
      </Page>
    );

  return (
    <Page title={t('title')}>
      <Card maxW="2xl">
        <QueryView query={query}>
          {({ expires_at, ...answer }) => {
            const release: Release = Object(answer.release);
            const start = release.navigation.find(({ role }) => role === 'staff')?.to ?? paths.home('staff');
            const facts = [
              { label: t('remote'), value: release.name },
              { label: t('version'), value: release.version },
              { label: t('until'), value: formatDateTime(expires_at) },
            ];
            return (
              <Stack gap="4">
                <Text>{t('intro')}</Text>
                <Facts items={facts} />
                <Notice tone="warning">{t('trust')}</Notice>
                <Flex gap="4" align="center">
                  <Button variant="primary" onClick={() => choosePreview({ userId, key, release }, start)}>
                    {t('start')}
                  </Button>
                  <TextLink to={paths.home('staff')}>{t('decline')}</TextLink>
                </Flex>
              </Stack>
            );
          }}
        </QueryView>
      </Card>
    </Page>
  );
}
