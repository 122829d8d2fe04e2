import { getRemotePreview } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { paths } from '@patchbay/shared-platform';
import { Button, Flex } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { choosePreview, type Preview } from './chosenPreview';
import { useTexts } from './texts';

const leave = (): void => choosePreview(null, paths.home('staff'));

export function PreviewBanner({ preview: { key, release } }: { preview: Preview }): ReactElement {
  const t = useTexts();
  const { error } = useQuery({ ...getRemotePreview({ key }), refetchInterval: 60_000 });
  const hasEnded = error instanceof ApiError && error.status === 404;
  useEffect(() => {
    if (hasEnded) leave();
  }, [hasEnded]);

  return (
    <Flex
      role="status"
      align="center"
      justify="center"
      gap="3"
      px="4"
      py="1.5"
      bg="warning.subtle"
      color="warning.fg"
    >
      {t('banner', { name: release.name, version: release.version })}
      <Button size="sm" color="fg" flexShrink={0} onClick={leave}>
        {t('leave')}
      </Button>
    </Flex>
  );
}
