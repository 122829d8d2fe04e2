import { filterOf, previewBulkChange } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, toast } from '@patchbay/shared-ui/core';
import type { List } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';

/** Leads to the preview of re-syncing all that match the list's filters. */
export function ResyncAllButton({ list }: { list: List<unknown> }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const { mutateAsync, isPending } = useMutation(previewBulkChange);
  const preview = (): Promise<void> =>
    mutateAsync({ body: { action: 'resync', filter: filterOf(list.state.params) } }).then(
      ({ id }) => navigate(paths.bulkChange(id)),
      toast.error,
    );
  return (
    <Button writes icon={RefreshCw} busy={isPending} onClick={() => void preview()}>
      {t('list.resyncAll')}
    </Button>
  );
}
