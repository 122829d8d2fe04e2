import { Span } from '@chakra-ui/react';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../core/controls/Button';
import { useAction } from '../../core/states/useAction';
import { useTexts } from '../../texts';

export function ExportButton({ save }: { save: () => Promise<void> }): ReactElement {
  const t = useTexts();
  const { run, busy } = useAction({ mutationFn: save, meta: { writes: [] } });
  return (
    <Button variant="ghost" icon={Download} busy={busy} onClick={() => void run(undefined)}>
      <Span mdDown={{ srOnly: true }}>{t('list.exportAll')}</Span>
    </Button>
  );
}
