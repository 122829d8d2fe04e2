import { Badge, Card, Flex, Stack, Text, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import type { Article } from './articles';
import { useSupportTexts } from './texts';

export function ArticleCards({
  articles,
  numbered,
}: {
  articles: Article[];
  numbered?: boolean;
}): ReactElement {
  const t = useSupportTexts();
  return (
    <Stack gap="4">
      {articles.map(({ name, title, paragraphs, links }, index) => (
        <Card
          key={name}
          title={title}
          badge={numbered && <Badge tone="accent">{t('step', { step: index + 1 })}</Badge>}
        >
          <Stack gap="2">
            {paragraphs.map((paragraph) => (
              <Text key={paragraph}>{paragraph}</Text>
            ))}
            {links.length > 0 && (
              <Flex wrap="wrap" columnGap="5" rowGap="2" pt="1">
                {links.map(({ label, to }) => (
                  <TextLink key={to} to={to}>
                    {label}
                  </TextLink>
                ))}
              </Flex>
            )}
          </Stack>
        </Card>
      ))}
    </Stack>
  );
}
