import { ForCustomer, Writes } from '@patchbay/shared-platform';
import { Button, Page, Tabs } from '@patchbay/shared-ui/core';
import { WandSparkles } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { MailboxesTab } from '../mailboxes/MailboxesTab';
import { MenusTab } from '../menus/MenusTab';
import { SchedulesTab } from '../schedules/SchedulesTab';
import { MusicTab } from '../sounds/MusicTab';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { FlowTab } from './FlowTab';
import { OfficeWizard } from './OfficeWizard';

export function CallFlowsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('flows.title')}>{(id) => <CallFlows customerId={id} />}</ForCustomer>;
}

function CallFlows({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [isSettingUp, setSettingUp] = useState(false);
  const isStaff = useIsStaff();
  const [, setParams] = useSearchParams();
  return (
    <Page
      title={t('flows.title')}
      actions={
        isStaff && (
          <Button writes variant="primary" icon={WandSparkles} onClick={() => setSettingUp(true)}>
            {t('wizard.title')}
          </Button>
        )
      }
    >
      <Tabs
        tabs={[
          { key: 'flow', label: t('flows.flow'), content: <FlowTab customerId={customerId} /> },
          {
            key: 'schedules',
            label: t('schedules.title'),
            content: (
              <Writes needs="office.hours">
                <SchedulesTab customerId={customerId} />
              </Writes>
            ),
          },
          {
            key: 'menus',
            label: t('menus.title'),
            content: (
              <Writes needs="office.menus">
                <MenusTab customerId={customerId} />
              </Writes>
            ),
          },
          {
            key: 'mailboxes',
            label: t('mailboxes.title'),
            content: <MailboxesTab customerId={customerId} />,
          },
          {
            key: 'music',
            label: t('music.title'),
            content: (
              <Writes needs="office.greetings">
                <MusicTab customerId={customerId} />
              </Writes>
            ),
          },
        ]}
      />
      {isSettingUp && (
        <OfficeWizard
          customerId={customerId}
          onDone={(number) => setParams({ customer_id: customerId, number })}
          onClose={() => setSettingUp(false)}
        />
      )}
    </Page>
  );
}
