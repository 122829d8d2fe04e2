import type { PhoneNumber } from '@patchbay/shared-api';
import { Card, Notice, Stack } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { choiceOf } from '../destinations/choice';
import { exitsOf, repointed, type Way } from '../destinations/exits';
import type { Office } from '../destinations/officeQuery';
import { useTexts } from '../texts';
import { drawFlow, start } from './drawFlow';
import { FlowPicture } from './FlowPicture';
import { RepointForm } from './RepointForm';
import { StepDialog } from './StepDialog';
import { TrialCall } from './TrialCall';

interface FlowEditorProps {
  customerId: string;
  number: PhoneNumber;
  office: Office;
  onEdit: () => void;
}

export function FlowEditor({ customerId, number, office, onEdit }: FlowEditorProps): ReactElement {
  const t = useTexts();
  const [opened, setOpened] = useState<string>();
  /** The way that is being repointed, with the button that asked for that and what is chosen so far. */
  const [editing, setEditing] = useState<{ from: Way; button: HTMLElement; to?: string }>();
  const [tried, setTried] = useState<Way[]>([]);
  const saved = { ...exitsOf(office), [start]: { calls: choiceOf(number.destination) } };
  const flow = drawFlow(
    office,
    editing?.to === undefined ? saved : repointed(saved, editing.from, editing.to),
  );
  const close = (): void => {
    editing?.button.focus();
    setEditing(undefined);
  };

  return (
    <Stack gap="4">
      {number.status === 'disabled' && <Notice tone="warning">{t('flows.numberDisabled')}</Notice>}
      <Card flush>
        <FlowPicture
          flow={flow}
          number={number}
          office={office}
          lit={editing ? [editing.from] : tried}
          onOpen={setOpened}
          onRepoint={(from, button) => {
            onEdit();
            setEditing({ from, button });
          }}
        />
        {editing && (
          <RepointForm
            key={`${editing.from.step} ${editing.from.way}`}
            {...{ customerId, number, office }}
            from={editing.from}
            onChoose={(to) => setEditing({ ...editing, to })}
            onClose={close}
          />
        )}
      </Card>
      <TrialCall customerId={customerId} number={number} office={office} onPath={setTried} />
      {opened && (
        <StepDialog
          customerId={customerId}
          office={office}
          step={opened}
          onClose={() => setOpened(undefined)}
        />
      )}
    </Stack>
  );
}
