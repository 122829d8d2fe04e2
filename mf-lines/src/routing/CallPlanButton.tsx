import type { PhoneLine } from '@patchbay/shared-api';
import { Button } from '@patchbay/shared-ui/core';
import { PhoneIncoming } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { CallPlanDialog } from './CallPlanDialog';

/** Nothing for a line without a number, which nobody can call. */
export function CallPlanButton({ line: { id, number_display } }: { line: PhoneLine }): ReactNode {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  if (!number_display) return null;
  return (
    <>
      <Button icon={PhoneIncoming} onClick={() => setOpen(true)}>
        {t('routing.title')}
      </Button>
      {isOpen && <CallPlanDialog lineId={id} number={number_display} onClose={() => setOpen(false)} />}
    </>
  );
}
