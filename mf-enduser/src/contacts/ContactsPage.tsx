import { deleteContact, listContacts, type Contact } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths, Slot, useSession } from '@patchbay/shared-platform';
import { Button, EmptyState, Flex, IconButton, lazyOverlay, useAction } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { BookUser, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { ExtensionDirectory } from './ExtensionDirectory';

const ContactDialog = lazyOverlay(async () => (await import('./ContactDialog')).ContactDialog);

export function ContactsPage(): ReactElement {
  const t = useTexts();
  const list = useList(listContacts, {
    basePath: paths.contacts(),
    quickFilters: [],
    fields: [],
    searchLabel: t('contacts.search'),
    defaultSort: 'name',
  });
  const customerId = useSession().user.entity_id;
  const [editing, setEditing] = useState<{ contact?: Contact }>();
  const removal = useAction(deleteContact);
  const remove = ({ id, name }: Contact): Promise<boolean> =>
    removal.run(
      { contact_id: id },
      {
        confirmation: {
          title: t('contacts.deleteTitle', { name }),
          text: t('contacts.deleteText'),
          confirmLabel: t('contacts.delete'),
          danger: true,
        },
        success: t('contacts.deleted'),
      },
    );

  return (
    <ListPage
      title={t('contacts.title')}
      list={list}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setEditing({})}>
          {t('contacts.add')}
        </Button>
      }
      columns={[
        { header: t('contacts.name'), sort: 'name', cell: ({ name }) => name },
        {
          header: t('phoneNumber'),
          sort: 'phone_number',
          cell: ({ phone_number }) => showNumber(phone_number),
        },
        { header: t('contacts.company'), sort: 'company', hideBelow: 'md', cell: ({ company }) => company },
        { header: t('contacts.email'), hideBelow: 'md', muted: true, cell: ({ email }) => email },
        {
          header: t('contacts.actions'),
          align: 'end',
          cell: (contact) => (
            <Flex justify="flex-end">
              <Slot
                compact
                name="number.action/v1"
                props={{ number: contact.phone_number, name: contact.name }}
              />
              <IconButton
                writes
                icon={Pencil}
                label={t('contacts.editNamed', { name: contact.name })}
                onClick={() => setEditing({ contact })}
              />
              <IconButton
                writes
                icon={Trash2}
                label={t('contacts.deleteNamed', { name: contact.name })}
                onClick={() => remove(contact)}
              />
            </Flex>
          ),
        },
      ]}
      empty={<EmptyState icon={BookUser} title={t('contacts.empty')} description={t('contacts.emptyHint')} />}
    >
      <ExtensionDirectory search={list.state.q} />
      <Slot name="customer.emergencyContacts/v1" props={{ customerId }} />
      {editing && <ContactDialog contact={editing.contact} onClose={() => setEditing(undefined)} />}
    </ListPage>
  );
}
