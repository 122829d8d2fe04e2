import { trashDays } from '@patchbay/shared-api/rules';
import {
  Box,
  Button,
  Card,
  Checkbox,
  EmptyState,
  ErrorState,
  Flex,
  IconButton,
  Loading,
  Span,
  Text,
  toast,
  VisuallyHidden,
} from '@patchbay/shared-ui/core';
import { Pagination, useSelection, type List, type Selection } from '@patchbay/shared-ui/data';
import { FileDown, SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useTexts } from '../texts';
import { Folders, type Folder, type LineSummary } from './Folders';
import { MessageSearch } from './MessageSearch';
import type { MailboxLine } from './useMailboxLine';

interface MailboxProps<Line, Message> {
  line: MailboxLine<Line>;
  folders: Folder[];
  list: List<Message>;
  /** What a message is called, for its checkbox and in reports. */
  nameOf: (message: Message) => string;
  row: (message: Message) => ReactNode;
  actions: (selection: Selection<Message>) => ReactNode;
  /** An `EmptyState`, for a folder with nothing in it. */
  empty: ReactNode;
}

/** The screen of voicemail and of faxes: folders, search, and messages to select and act on. */
export function Mailbox<Line extends LineSummary, Message extends { id: string }>(
  props: MailboxProps<Line, Message>,
): ReactElement {
  const { line, folders, list, nameOf, row, actions, empty } = props;
  const { state, result } = list;
  const t = useTexts();
  // Another folder's messages must not stand in while this one's load: the actions differ.
  const page = result.isPlaceholderData ? undefined : result.data;
  const selection = useSelection(page?.data, nameOf, JSON.stringify([state.params, line.chosen?.id]));
  if (state.redirect) return <Navigate to={state.redirect} replace />;

  const body = (): ReactNode => {
    if (!page && result.isError)
      return <ErrorState error={result.error} onRetry={() => void result.refetch()} />;
    if (!page) return <Loading />;
    if (page.total === 0 && !state.q) return empty;
    if (page.total === 0) {
      return (
        <EmptyState icon={SearchX} title={t('mailbox.noMatch')}>
          <Button onClick={() => state.search('', [])}>{t('mailbox.clearSearch')}</Button>
        </EmptyState>
      );
    }
    return (
      <>
        <Toolbar selection={selection} total={page.total} saveAsCsv={list.saveAsCsv}>
          {actions(selection)}
        </Toolbar>
        <ul aria-label={t('mailbox.messages')}>
          {page.data.map((message) => (
            <Flex
              as="li"
              key={message.id}
              aria-label={nameOf(message)}
              align="flex-start"
              gap="1"
              px="4"
              py="3"
              borderTopWidth="1px"
              bg={selection.has(message) ? 'accent.subtle' : undefined}
              _first={{ borderTopWidth: '0' }}
            >
              <Flex align="center" h="9">
                <Checkbox
                  label={<VisuallyHidden>{t('mailbox.select', { name: nameOf(message) })}</VisuallyHidden>}
                  checked={selection.has(message)}
                  onChange={() => selection.toggle(message)}
                />
              </Flex>
              <Box flex="1" minW={0}>
                {row(message)}
              </Box>
            </Flex>
          ))}
        </ul>
        <Pagination page={state.page} limit={state.limit} total={page.total} onChange={state.setPage} />
      </>
    );
  };

  return (
    <Flex direction={{ base: 'column', lg: 'row' }} align={{ lg: 'flex-start' }} gap={{ base: '3', lg: '5' }}>
      <Folders line={line} folders={folders} />
      <Box flex="1" minW={0} mdDown={{ pb: '12' }}>
        <Card flush>
          <MessageSearch
            label={state.definition.searchLabel ?? t('mailbox.search')}
            applied={state.q}
            onSearch={(text) => state.search(text, [])}
          />
          {body()}
        </Card>
        {state.quickFilter?.key === 'trash' && (
          <Text mt="3" color="fg.muted" fontSize="xs">
            {t('mailbox.purged', { days: trashDays })}
          </Text>
        )}
      </Box>
    </Flex>
  );
}

/** On a phone the actions come to the thumb, however far down the selection was made. */
const docked = {
  pos: 'fixed',
  insetInline: '0',
  bottom: '0',
  zIndex: 'sticky',
  justifyContent: 'center',
  p: '3',
  bg: 'bg.panel',
  borderTopWidth: '1px',
  boxShadow: 'overlay',
} as const;

interface ToolbarProps<Message> {
  selection: Selection<Message>;
  total: number;
  saveAsCsv: (() => Promise<void>) | undefined;
  children: ReactNode;
}

function Toolbar<Message>({ selection, total, saveAsCsv, children }: ToolbarProps<Message>): ReactElement {
  const t = useTexts();
  const selected = selection.rows.length;
  return (
    <Flex minH="12" align="center" gap="1" px="4" py="2" bg="bg.subtle" borderBottomWidth="1px">
      <Checkbox
        label={<VisuallyHidden>{t('mailbox.selectAll')}</VisuallyHidden>}
        checked={selection.extent === 'all'}
        onChange={selection.toggleAll}
      />
      <Span role="status" color="fg.muted">
        {selected > 0 ? t('mailbox.selected', { count: selected }) : t('mailbox.count', { count: total })}
      </Span>
      {saveAsCsv && selected === 0 && (
        <IconButton
          icon={FileDown}
          label={t('mailbox.exportAll')}
          onClick={() => void saveAsCsv().catch(toast.error)}
        />
      )}
      <Flex ms="auto" gap="2" mdDown={selected > 0 ? docked : { display: 'none' }}>
        {children}
      </Flex>
    </Flex>
  );
}
