import { listBusinessUsers, updateBusinessUser, type BusinessUser } from '@patchbay/shared-api';
import { ForCustomer, paths } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, useAction } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Plus, UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';
import { userColumns } from './userColumns';
import { useRemoveUser } from './useRemoveUser';

const UserDialog = lazyOverlay(async () => (await import('./UserDialog')).UserDialog);

/** Polls, so that Line State follows the phones. */
const liveUsers = (
  params: Parameters<typeof listBusinessUsers>[0],
): ReturnType<typeof listBusinessUsers> & { refetchInterval: number } => ({
  ...listBusinessUsers(params),
  refetchInterval: 5000,
});

export function UsersPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('users.title')}>{(id) => <UserList customerId={id} />}</ForCustomer>;
}

function UserList({ customerId: customer_id }: CustomerProps): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ user?: BusinessUser }>();
  const remove = useRemoveUser();
  const update = useAction(updateBusinessUser);
  const list = useList(liveUsers, {
    basePath: paths.businessUsers(),
    params: { customer_id },
    defaultSort: 'name',
    searchLabel: t('users.search'),
    quickParam: 'show',
    quickFilters: [
      { key: 'all', label: t('users.all'), filters: {} },
      ...(['registered', 'live_call', 'offline'] as const).map((state) => ({
        key: state,
        label: t(`users.states.${state}`),
        filters: { state },
      })),
    ],
    fields: [
      { name: 'email', label: t('field.email'), type: 'text' },
      { name: 'extension', label: t('users.extension'), type: 'text' },
      { name: 'group_name', label: t('users.group'), type: 'text' },
    ],
  });
  const columns = userColumns(t, {
    save: ({ id }, body) => update.run({ customer_id, business_user_id: id, body }),
    edit: (user) => setDialog({ user }),
    remove: (user) => void remove(user),
  });

  return (
    <ListPage
      title={t('users.title')}
      list={list}
      columns={columns}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
          {t('users.add')}
        </Button>
      }
      empty={<EmptyState icon={UserRound} title={t('users.empty')} description={t('users.emptyHint')} />}
    >
      {dialog && (
        <UserDialog customerId={customer_id} user={dialog.user} onClose={() => setDialog(undefined)} />
      )}
    </ListPage>
  );
}
