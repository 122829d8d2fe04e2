import { revertChange } from '@patchbay/shared-api';
import { Badge, Button, confirm, Flex, Stack, toast } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { Deed } from './Deed';
import type { FoldedChange } from './foldChanges';

const entriesShown = 3;

/** What one request did, and the way back from it. */
export function Change({ change }: { change: FoldedChange }): ReactElement {
  const t = useTexts();
  const [showsAll, setShowsAll] = useState(false);
  const revert = useMutation(revertChange);
  const { id: entry_id, entries, revertible, reverted } = change;
  const shown = showsAll ? entries : entries.slice(0, entriesShown);

  async function ask(): Promise<void> {
    if (
      !(await confirm({
        title: t('audit.revertTitle'),
        text: t('audit.revertText'),
        confirmLabel: t('audit.revert'),
      }))
    )
      return;
    const { notices } = await revert.mutateAsync({ entry_id });
    toast.success(
      t('audit.reverted'),
      notices.length > 0 ? { description: notices.join('\n'), durationMs: Infinity } : {},
    );
  }

  return (
    <Flex align="flex-start" justify="space-between" gap="2">
      <Stack gap="1.5" minW={0} align="flex-start">
        {shown.map((entry) => (
          <Deed key={entry.id} entry={entry} />
        ))}
        {shown.length < entries.length && (
          <Button size="sm" variant="ghost" ms="-2" color="fg.muted" onClick={() => setShowsAll(true)}>
            {t('audit.rest', { more: entries.length - shown.length })}
          </Button>
        )}
      </Stack>
      {reverted && <Badge>{t('audit.reverted')}</Badge>}
      {revertible && (
        <Button
          size="sm"
          variant="ghost"
          flexShrink={0}
          icon={Undo2}
          busy={revert.isPending}
          onClick={() => void ask().catch(toast.error)}
        >
          {t('audit.revert')}
        </Button>
      )}
    </Flex>
  );
}
