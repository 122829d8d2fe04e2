import { Card, Stack } from '@patchbay/shared-ui/core';
import { FieldRow } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { checkEmail } from '../controls/checkEmail';
import { InstantChips } from '../controls/Chips';
import { Choice } from '../controls/Choice';
import { LineToggle, type LineSwitch } from '../controls/LineToggle';
import { EmailToFax } from '../faxSenders/EmailToFax';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';

const modes = ['none', 'intercept', 'machine'] as const;

type MachineText = 'machine' | 'storeAndForward' | 't38' | 't38Reinvite' | 'disableEcm';

export function FaxTab({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { line, autoSaveLine } = editor;
  const hasFaxMail = line.mode === 'voice_fax' || line.mode === 'fax';
  const hasRecipient = line.fax_emails.length > 0;
  const toggle = (
    name: LineSwitch,
    label: string,
    more?: { hint?: string; disabled?: boolean },
  ): ReactElement => <LineToggle editor={editor} name={name} label={label} {...more} />;
  const machineOption = (name: LineSwitch, text: MachineText): ReactElement =>
    toggle(name, t(`fax.${text}`), { hint: t(`fax.hint.${text}`) });

  return (
    <>
      <Card title={t('fax.incoming')}>
        <Stack gap="3">
          <FieldRow>
            <Choice
              label={t('fax.incomingMode')}
              hint={
                !hasFaxMail && line.incoming_fax_mode === 'intercept' ? t('fax.notIntercepted') : undefined
              }
              options={modes.map((value) => ({ value, label: t(`fax.mode.${value}`) }))}
              value={line.incoming_fax_mode}
              onChange={(incoming_fax_mode, field) => autoSaveLine({ incoming_fax_mode }, field)}
            />
          </FieldRow>
          {line.incoming_fax_mode === 'machine' && (
            <>
              {machineOption('incoming_fax_mode_machine_sf', 'storeAndForward')}
              {machineOption('incoming_fax_mode_machine_t38', 't38')}
              {machineOption('incoming_fax_mode_machine_t38_reinvite', 't38Reinvite')}
            </>
          )}
        </Stack>
      </Card>
      <Card title={t('fax.notifications')}>
        <Stack gap="3">
          {toggle('incoming_fax_notify_by_portal', t('fax.portal'))}
          {hasFaxMail && (
            <>
              <InstantChips
                label={t('emails')}
                values={line.fax_emails}
                check={checkEmail(t)}
                onChange={(fax_emails) =>
                  autoSaveLine(
                    {
                      fax_emails,
                      ...(fax_emails.length === 0 && { incoming_fax_notify_by_email: false }),
                    },
                    { label: t('emails') },
                  )
                }
              />
              {toggle('incoming_fax_notify_by_email', t('notifyByEmail'), {
                disabled: !hasRecipient,
                hint: hasRecipient ? undefined : t('fax.needsAddress'),
              })}
              {toggle('incoming_fax_notify_by_email_attach', t('fax.attach'), {
                disabled: !line.incoming_fax_notify_by_email,
              })}
            </>
          )}
        </Stack>
      </Card>
      <Card title={t('fax.outgoing')}>
        <Stack gap="3">
          {toggle('outgoing_fax_web_enabled', t('fax.web'))}
          <EmailToFax editor={editor} />
          {machineOption('outgoing_fax_machine', 'machine')}
          {line.outgoing_fax_machine && (
            <Stack gap="3" ms="6">
              {machineOption('outgoing_fax_machine_sf', 'storeAndForward')}
              {machineOption('outgoing_fax_machine_t38', 't38')}
              {machineOption('outgoing_fax_machine_t38_reinvite', 't38Reinvite')}
              {machineOption('outgoing_fax_machine_disable_ecm', 'disableEcm')}
            </Stack>
          )}
        </Stack>
      </Card>
    </>
  );
}
