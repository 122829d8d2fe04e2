import {
  deleteExtension,
  getExtensionUnassignImpact,
  listExtensions,
  updateExtension,
  type Extension,
  type InputOf,
} from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths, StaffLink } from '@patchbay/shared-platform';
import { Badge, Button, EmptyState, IconButton, impactOf, lazyOverlay } from '@patchbay/shared-ui/core';
import { BulkAction, ListPage, useList } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { Grip, Pencil, Plus, Trash2, Unlink } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { polling } from '../polling';
import { useTexts } from '../texts';
import { useIsStaff } from '../useIsStaff';
import { deletionImpact } from './deletionImpact';
import { EmergencyClashes } from './EmergencyClash';
import { entryColumns } from './entryColumns';
import { ExtensionStats } from './ExtensionStats';
import { ReportButton } from './ReportButton';

const ExtensionDialog = lazyOverlay(async () => (await import('./ExtensionDialog')).ExtensionDialog);

const tones = { registered: 'success', live_call: 'accent', offline: 'neutral' } as const;
const keyOf = ({ customer_id, id }: Extension) => ({ customer_id, extension_id: id });

/** One customer's line extensions, or without one every customer's. */
export function ExtensionList({ customerId }: { customerId?: string }): ReactElement {
  const t = useTexts();
  const isStaff = useIsStaff();
  const path = customerId ? paths.extensions : paths.allExtensions;
  const list = useList(
    (params: InputOf<typeof listExtensions>) => ({ ...listExtensions(params), ...polling }),
    {
      basePath: path(),
      params: { kind: 'line', customer_id: customerId, office: true },
      quickFilters: [
        { key: 'all', label: t('extensions.all'), filters: {} },
        { key: 'registered', label: t('state.registered'), filters: { is_registered: 'true' } },
        { key: 'live_call', label: t('state.live_call'), filters: { state: 'live_call' } },
      ],
      fields: [],
      searchLabel: t('extensions.search'),
      defaultSort: 'extension',
    },
  );
  const [editing, setEditing] = useState<{ customerId: string; extension?: Extension }>();
  const update = useMutation(updateExtension);
  const shared = entryColumns<Extension>(
    t,
    (row, body) => update.mutateAsync({ ...keyOf(row), body }),
    t('extensions.saved'),
  );

  return (
    <ListPage
      title={t('extensions.title')}
      list={list}
      actions={
        customerId && (
          <>
            <ReportButton customerId={customerId} kind="line" />
            {isStaff && (
              <Button writes variant="primary" icon={Plus} onClick={() => setEditing({ customerId })}>
                {t('extensions.add')}
              </Button>
            )}
          </>
        )
      }
      stats={
        <>
          <EmergencyClashes customerId={customerId} />
          <ExtensionStats
            customerId={customerId}
            items={[
              { name: 'total_lines', label: t('extensions.total'), to: path('all') },
              { name: 'total_registered', label: t('state.registered'), to: path('registered') },
              { name: 'total_live_call', label: t('list.inLiveCall'), to: path('live_call') },
            ]}
          />
        </>
      }
      columns={[
        shared.extension,
        shared.name,
        customerId
          ? {
              header: t('extensions.line'),
              hideBelow: 'md',
              cell: ({ phone_line_id: id, number }) =>
                id && (
                  <StaffLink to={paths.line(id)}>
                    {number ? showNumber(`+${number}`) : t('extensions.noNumber')}
                  </StaffLink>
                ),
            }
          : { ...shared.customer, hideBelow: 'md' },
        shared.directory,
        {
          header: t('field.state'),
          hideBelow: 'md',
          cell: ({ state }) =>
            state ? (
              <Badge dot tone={tones[state]}>
                {t(`state.${state}`)}
              </Badge>
            ) : (
              t('extensions.noLine')
            ),
        },
        shared.description,
        {
          header: t('actions'),
          align: 'end',
          cell: (extension) => (
            <IconButton
              writes
              icon={Pencil}
              label={t('extensions.editNamed', { name: extension.display_name })}
              onClick={() => setEditing({ customerId: extension.customer_id, extension })}
            />
          ),
        },
      ]}
      selectable={
        !isStaff
          ? undefined
          : {
              nameOf: ({ display_name }) => display_name,
              actions: (selection) => (
                <>
                  <BulkAction
                    label={t('extensions.unassign')}
                    icon={Unlink}
                    selection={selection}
                    mutation={updateExtension}
                    variables={(row) => ({ ...keyOf(row), body: { phone_line_id: null } })}
                    confirmation={{
                      title: t('extensions.unassignTitle'),
                      text: t('extensions.unassignText'),
                      impact: impactOf(
                        getExtensionUnassignImpact({ ids: selection.rows.map(({ id }) => id) }),
                        (kind, count) => t(`impact.extension.${kind}`, { count }),
                      ),
                      confirmLabel: t('extensions.unassign'),
                    }}
                    success={t('extensions.unassigned')}
                  />
                  <BulkAction
                    label={t('extensions.delete')}
                    icon={Trash2}
                    selection={selection}
                    mutation={deleteExtension}
                    variables={keyOf}
                    confirmation={{
                      title: t('extensions.deleteTitle'),
                      text: t('extensions.deleteText'),
                      impact: deletionImpact(t, selection.rows),
                      confirmLabel: t('extensions.delete'),
                      danger: true,
                    }}
                    success={t('extensions.deleted')}
                  />
                </>
              ),
            }
      }
      empty={<EmptyState icon={Grip} title={t('extensions.empty')} description={t('extensions.emptyHint')} />}
    >
      {editing && <ExtensionDialog {...editing} onClose={() => setEditing(undefined)} />}
    </ListPage>
  );
}
