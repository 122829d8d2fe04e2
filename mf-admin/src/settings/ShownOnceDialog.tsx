import { Box, Button, Dialog, Notice, Stack, toast } from '@patchbay/shared-ui/core';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

interface ShownOnceDialogProps {
  title: string;
  description: string;
  secret: string;
  onClose: () => void;
}

/** Hands over a secret of which the server keeps only a digest. */
export function ShownOnceDialog({ secret, ...dialog }: ShownOnceDialogProps): ReactElement {
  const t = useTexts();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(secret);
      toast.success(t('shownOnce.copied'));
    } catch {
      toast.error(new Error(t('shownOnce.notCopied')));
    }
  };
  return (
    <Dialog
      {...dialog}
      footer={
        <>
          <Button icon={Copy} onClick={() => void copy()}>
            {t('shownOnce.copy')}
          </Button>
          <Button variant="primary" onClick={dialog.onClose}>
            {t('shownOnce.done')}
          </Button>
        </>
      }
    >
      <Stack gap="4">
        <Notice tone="warning">{t('shownOnce.warning')}</Notice>
        <Box
          as="code"
          p="3"
          bg="bg.muted"
          borderRadius="md"
          fontFamily="mono"
          whiteSpace="pre-wrap"
          wordBreak="break-all"
        >
          {secret}
        </Box>
      </Stack>
    </Dialog>
  );
}
