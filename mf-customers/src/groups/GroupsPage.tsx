import {
  deleteUserGroup,
  everyRow,
  getUserGroupDeletionImpact,
  listUserGroupReports,
  listUserGroups,
  type UserGroup,
} from '@patchbay/shared-api';
import { ForCustomer, useSession } from '@patchbay/shared-platform';
import {
  Button,
  EmptyState,
  Grid,
  impactOf,
  lazyOverlay,
  Page,
  QueryView,
  Span,
  Stack,
  Tabs,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Plus, UsersRound } from 'lucide-react';
import { useState, type ComponentType, type ReactElement } from 'react';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';
import { RowMenu } from '../users/RowMenu';
import { CallReportCard } from './CallReportCard';
import { DefaultsCard, PermissionsCard } from './settingsCards';

const GroupDialog = lazyOverlay(async () => (await import('./GroupDialog')).GroupDialog);

export function GroupsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('groups.title')}>{(id) => <Groups customerId={id} />}</ForCustomer>;
}

function Groups({ customerId: customer_id }: CustomerProps): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ group?: UserGroup }>();
  const groups = useQuery(everyRow(listUserGroups, { customer_id }));
  const report = useQuery(everyRow(listUserGroupReports, { customer_id }));
  const isStaff = useSession().role === 'staff';
  const deletion = useAction(deleteUserGroup);
  const empty = (
    <EmptyState icon={UsersRound} title={t('groups.empty')} description={t('groups.emptyHint')} />
  );

  const remove = ({ id, name }: UserGroup): void =>
    void deletion.run(
      { customer_id, user_group_id: id },
      {
        confirmation: {
          title: t('business.deleteTitle', { name }),
          text: t('groups.deleteText'),
          impact: impactOf(getUserGroupDeletionImpact({ ids: [id] }), (kind, count) =>
            t(`impact.${kind}`, { count }),
          ),
          confirmLabel: t('business.delete'),
          danger: true,
        },
        success: t('groups.deleted'),
      },
    );
  const summary = (
    <TableCard
      title={t('groups.groups')}
      query={groups}
      empty={empty}
      columns={[
        { header: t('field.name'), cell: ({ name }) => name },
        {
          header: t('groups.members'),
          cell: ({ member_names }) => (
            <Span whiteSpace="normal">{member_names.join(', ') || t('groups.noMembers')}</Span>
          ),
        },
        {
          header: t('business.actions'),
          align: 'end',
          cell: (group) => (
            <RowMenu name={group.name} onEdit={() => setDialog({ group })} onDelete={() => remove(group)} />
          ),
        },
      ]}
    />
  );
  const forEachGroup = (hint: string, GroupCard: ComponentType<{ group: UserGroup }>): ReactElement => (
    <QueryView query={groups}>
      {({ data }) =>
        data.length === 0 ? (
          empty
        ) : (
          <Stack gap="4">
            <Text color="fg.muted">{hint}</Text>
            <Grid gap="4" templateColumns={{ base: 'minmax(0, 1fr)', lg: 'repeat(2, minmax(0, 1fr))' }}>
              {data.map((group) => (
                <GroupCard key={group.id} group={group} />
              ))}
            </Grid>
          </Stack>
        )
      }
    </QueryView>
  );

  return (
    <Page
      title={t('groups.title')}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
          {t('groups.add')}
        </Button>
      }
    >
      <Tabs
        tabs={[
          { key: 'summary', label: t('business.summary'), content: summary },
          {
            key: 'reports',
            label: t('business.reports'),
            content: <CallReportCard query={report} empty={empty} />,
          },
          {
            key: 'defaults',
            label: t('groups.defaults'),
            content: forEachGroup(t('groups.defaultsHint'), DefaultsCard),
          },
          {
            key: 'permissions',
            label: t('groups.permissions'),
            content: forEachGroup(t('groups.permissionsHint'), PermissionsCard),
          },
        ].filter(({ key }) => isStaff || key !== 'defaults')}
      />
      {dialog && (
        <GroupDialog customerId={customer_id} group={dialog.group} onClose={() => setDialog(undefined)} />
      )}
    </Page>
  );
}
