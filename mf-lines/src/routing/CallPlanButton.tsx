import { getCallPlan, type PhoneLine } from '@patchbay/shared-api';
import { Button } from '@patchbay/shared-ui/core';
import { PhoneIncoming } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { CallPlanDialog, type Callee } from './CallPlanDialog';

/** Nothing for a line without a number, which nobody can call. */
export function CallPlanButton({ line: { id, number_display, label } }: { line: PhoneLine }): ReactNode {
  return (
    number_display && (
      <PlanButton
        name={label ?? number_display}
        planFor={(caller) => getCallPlan({ line_id: id, ...caller })}
      />
    )
  );
}

export function PlanButton(callee: Callee): ReactElement {
  const t = useTexts();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={PhoneIncoming} onClick={() => setOpen(true)}>
        {t('routing.title')}
      </Button>
      {isOpen && <CallPlanDialog {...callee} onClose={() => setOpen(false)} />}
    </>
  );
}
