import { Flex, Labelled, Select, Span, Stack, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import type { To } from 'react-router';
import { useTexts } from '../texts';
import type { MailboxLine } from './useMailboxLine';

export interface LineSummary {
  id: string;
  label: string | null;
  line_deleted: boolean;
  unread: number;
}

export interface Folder {
  label: string;
  to: To;
  current: boolean;
  count: number;
}

interface FoldersProps<Line> {
  line: MailboxLine<Line>;
  folders: Folder[];
}

/** Chooses a line and one of its folders: above the messages on a phone, and beside them where there is room. */
export function Folders<Line extends LineSummary>({ line, folders }: FoldersProps<Line>): ReactElement {
  const t = useTexts();
  const options = line.lines.map(({ id, label, line_deleted, unread }) => {
    const number = label ?? t(line_deleted ? 'mailbox.deletedLine' : 'mailbox.noNumber');
    return { value: id, label: unread > 0 ? t('mailbox.lineWithUnread', { number, unread }) : number };
  });
  return (
    <Stack gap="3" flexShrink={0} w={{ lg: '56' }}>
      {options.length > 1 && (
        <Labelled label={t('mailbox.line')}>
          {(control) => (
            <Select
              {...control}
              options={options}
              placeholder={t('mailbox.allLines')}
              value={line.chosen?.id ?? ''}
              onChange={({ target }) => line.choose(target.value)}
            />
          )}
        </Labelled>
      )}
      <Flex as="nav" aria-label={t('mailbox.folders')} wrap="wrap" direction={{ lg: 'column' }} gap="0.5">
        {folders.map(({ label, to, current, count }) => (
          <TextLink
            key={label}
            to={to}
            aria-current={current ? 'page' : undefined}
            display="flex"
            flex="1"
            justifyContent={{ base: 'center', lg: 'space-between' }}
            gap="1.5"
            px="2.5"
            py={{ base: '2.5', lg: '1.5' }}
            borderRadius="md"
            color="fg.muted"
            _hover={{ color: 'fg', textDecoration: 'none' }}
            css={{ '&[aria-current]': { bg: 'accent.subtle', color: 'accent.fg' } }}
          >
            {label}{' '}
            <Span fontWeight="normal" fontVariantNumeric="tabular-nums">
              {count}
            </Span>
          </TextLink>
        ))}
      </Flex>
    </Stack>
  );
}
