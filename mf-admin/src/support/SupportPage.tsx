import { getSupportContact } from '@patchbay/shared-api';
import { paths, useSession } from '@patchbay/shared-platform';
import { Card, Page, QueryView, Stack, Tabs, Text, TextLink } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { ArticleCards } from './ArticleCards';
import { articlesOf } from './articles';
import { Knowledgebase } from './Knowledgebase';
import { useSupportTexts } from './texts';
import { Videos } from './Videos';

export function SupportPage(): ReactElement {
  const t = useTexts();
  const supportTexts = useSupportTexts();
  const { role } = useSession();
  const start = articlesOf(supportTexts, role, 'start');
  const troubleshooting = articlesOf(supportTexts, role, 'troubleshooting');
  const knowledge = articlesOf(supportTexts, role, 'knowledge');
  return (
    <Page title={role === 'staff' ? t('support.title') : t('support.help')} narrow>
      <Stack gap="4">
        <Tabs
          tabs={[
            { key: 'start', label: t('support.start'), content: <ArticleCards numbered articles={start} /> },
            {
              key: 'troubleshooting',
              label: t('support.troubleshooting'),
              content: <ArticleCards articles={troubleshooting} />,
            },
            {
              key: 'knowledge',
              label: t('support.knowledge'),
              content: <Knowledgebase articles={knowledge} others={[...troubleshooting, ...start]} />,
            },
            { key: 'videos', label: t('support.videos'), content: <Videos /> },
          ]}
        />
        <ContactCard />
      </Stack>
    </Page>
  );
}

function ContactCard(): ReactElement {
  const t = useSupportTexts();
  const { role } = useSession();
  return (
    <Card title={t('contact.title')}>
      <QueryView query={useQuery(getSupportContact())}>
        {({ name, email }) => (
          <Stack gap="2" align="start" overflowWrap="anywhere">
            <Text>
              {email ? t(`contact.given.${role}`, { name }) : t(`contact.missing.${role}`, { name })}
            </Text>
            {email && <TextLink to={`mailto:${email}`}>{email}</TextLink>}
            {!email && role === 'staff' && (
              <TextLink to={`${paths.settings(role)}?tab=whitelabel`}>{t('contact.set')}</TextLink>
            )}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}
