import { replaceFaxSenders, type FaxSenders } from '@patchbay/shared-api';
import { isEmail, maxFaxSenders } from '@patchbay/shared-api/rules';
import {
  Badge,
  Box,
  Button,
  Flex,
  IconButton,
  Input,
  Labelled,
  reapplying,
  Span,
  Stack,
  Text,
  useAction,
  useReadOnly,
} from '@patchbay/shared-ui/core';
import { X } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import { useUnsaved } from '../saving/UnsavedGuard';
import { useTexts } from '../texts';

type Step = (emails: string[]) => string[];

export function SenderList({ lineId, senders }: { lineId: string; senders: FaxSenders }): ReactElement {
  const t = useTexts();
  const change = useAction({
    meta: replaceFaxSenders.meta,
    mutationFn: (step: Step) =>
      reapplying(
        senders,
        ({ emails }) => ({ emails: step(emails) }),
        (body) => replaceFaxSenders.mutationFn({ line_id: lineId, body }),
      ),
  });
  const add = (email: string): Promise<boolean> =>
    change.run((emails) => [...emails, email], { success: t('faxSenders.added', { email }) });
  const remove = (email: string): void =>
    void change.run((emails) => emails.filter((other) => other !== email), {
      success: t('faxSenders.removed'),
    });

  return (
    <Stack gap="3">
      {senders.emails.length === 0 ? (
        <Text color="fg.muted">{t('faxSenders.none')}</Text>
      ) : (
        <Box role="list" aria-label={t('faxSenders.title')}>
          {senders.emails.map((email) => (
            <Flex key={email} role="listitem" align="center" gap="2" py="1" borderBottomWidth="1px">
              <Span flex="1" minW={0} overflowWrap="anywhere">
                {email}
              </Span>
              {senders.unconfirmed_emails.includes(email) ? (
                <Badge dot tone="warning">
                  {t('faxSenders.unconfirmed')}
                </Badge>
              ) : (
                <Badge dot tone="neutral">
                  {t('faxSenders.confirmed')}
                </Badge>
              )}
              <IconButton
                writes
                size="sm"
                icon={X}
                label={t('chips.remove', { value: email })}
                onClick={() => remove(email)}
              />
            </Flex>
          ))}
        </Box>
      )}
      <NewSender listed={senders.emails} busy={change.busy} onAdd={add} />
    </Stack>
  );
}

interface NewSenderProps {
  listed: string[];
  busy: boolean;
  /** Resolves to whether it was added. */
  onAdd: (email: string) => Promise<boolean>;
}

/** Adding sends a mail, so it takes a press and not just leaving the field. */
function NewSender({ listed, busy, onAdd }: NewSenderProps): ReactElement {
  const t = useTexts();
  const isReadOnly = useReadOnly();
  const [draft, setDraft] = useState('');
  const [fault, setFault] = useState<string>();
  const email = draft.trim().toLowerCase();
  useUnsaved(email !== '');

  const type = (text: string): void => {
    setFault(undefined);
    setDraft(text);
  };
  const submit = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (!isEmail(email)) return setFault(t('chips.notAnEmail'));
    if (listed.includes(email)) return setFault(t('faxSenders.listed'));
    if (listed.length >= maxFaxSenders) return setFault(t('chips.full', { max: maxFaxSenders }));
    if (await onAdd(email)) type('');
  };

  return (
    <form noValidate onSubmit={(event) => void submit(event)}>
      <Labelled label={t('faxSenders.label')} hint={t('faxSenders.hint')} error={fault}>
        {(control) => (
          <Flex gap="2">
            <Input
              {...control}
              type="email"
              disabled={isReadOnly}
              value={draft}
              onChange={({ target }) => type(target.value)}
            />
            <Button writes type="submit" busy={busy}>
              {t('faxSenders.add')}
            </Button>
          </Flex>
        )}
      </Labelled>
    </form>
  );
}
