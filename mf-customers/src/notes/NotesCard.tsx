import { deleteCustomerNote, everyRow, listCustomerNotes, type CustomerNote } from '@patchbay/shared-api';
import {
  Box,
  Button,
  Card,
  Flex,
  formatDateTime,
  lazyOverlay,
  QueryView,
  Stack,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';
import { RowMenu } from '../users/RowMenu';

const NoteDialog = lazyOverlay(async () => (await import('./NoteDialog')).NoteDialog);

const shownAtFirst = 3;

export function NotesCard({ customerId: customer_id }: CustomerProps): ReactElement {
  const t = useTexts();
  const notes = useQuery(everyRow(listCustomerNotes, { customer_id }));
  const [dialog, setDialog] = useState<{ note?: CustomerNote }>();
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <Card
      title={t('notes.title')}
      actions={
        <Button writes size="sm" icon={Plus} onClick={() => setDialog({})}>
          {t('notes.add')}
        </Button>
      }
    >
      <QueryView query={notes}>
        {({ data }) =>
          data.length === 0 ? (
            <Text color="fg.muted">{t('notes.empty')}</Text>
          ) : (
            <Stack gap="3">
              <Stack as="ul" gap="3">
                {(isUnfolded ? data : data.slice(0, shownAtFirst)).map((note) => (
                  <Note key={note.id} note={note} onEdit={() => setDialog({ note })} />
                ))}
              </Stack>
              {data.length > shownAtFirst && (
                <Button
                  size="sm"
                  variant="ghost"
                  alignSelf="flex-start"
                  aria-expanded={isUnfolded}
                  onClick={() => setUnfolded(!isUnfolded)}
                >
                  {isUnfolded ? t('notes.fewer') : t('notes.all', { total: data.length })}
                </Button>
              )}
            </Stack>
          )
        }
      </QueryView>
      {dialog && <NoteDialog customerId={customer_id} {...dialog} onClose={() => setDialog(undefined)} />}
    </Card>
  );
}

function Note({ note, onEdit }: { note: CustomerNote; onEdit: () => void }): ReactElement {
  const t = useTexts();
  const deletion = useAction(deleteCustomerNote);
  const signature = [note.author_name, formatDateTime(note.created_at)].filter(Boolean).join(' · ');
  const text = (
    <Text whiteSpace="pre-line" overflowWrap="anywhere">
      {note.body}
    </Text>
  );
  const remove = (): void =>
    void deletion.run(
      { customer_id: note.customer_id, note_id: note.id },
      {
        confirmation: {
          title: t('notes.delete'),
          text: signature,
          details: text,
          confirmLabel: t('business.delete'),
          danger: true,
        },
        success: t('notes.deleted'),
      },
    );
  return (
    <Flex as="li" align="flex-start" gap="2">
      <Box flex="1" minW={0}>
        {text}
        <Text color="fg.muted" fontSize="xs">
          {signature}
        </Text>
      </Box>
      <RowMenu name={signature} onEdit={onEdit} onDelete={remove} />
    </Flex>
  );
}
