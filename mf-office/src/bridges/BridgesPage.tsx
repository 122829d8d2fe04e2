import {
  deleteBridge,
  listBridges,
  updateBridge,
  type ConferenceBridge,
  type InputOf,
} from '@patchbay/shared-api';
import { ForCustomer, paths } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, useReadOnly } from '@patchbay/shared-ui/core';
import { BulkAction, ListPage, useList } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { Plus, Speech, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { deletionImpact } from '../extensions/deletionImpact';
import { entryColumns } from '../extensions/entryColumns';
import { ExtensionStats } from '../extensions/ExtensionStats';
import { ReportButton } from '../extensions/ReportButton';
import { polling } from '../polling';
import { useTexts } from '../texts';
import { BridgeState } from './BridgeState';

const BridgeDialog = lazyOverlay(async () => (await import('./BridgeDialog')).BridgeDialog);

const states = ['available', 'in_use', 'disabled'] as const;
const keyOf = ({ customer_id, id }: ConferenceBridge) => ({ customer_id, bridge_id: id });

export function BridgesPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('bridges.title')}>{(id) => <BridgeList customerId={id} />}</ForCustomer>;
}

function BridgeList({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const list = useList((params: InputOf<typeof listBridges>) => ({ ...listBridges(params), ...polling }), {
    basePath: paths.bridges(),
    params: { customer_id: customerId },
    quickParam: 'filter',
    quickFilters: [
      { key: 'all', label: t('bridges.all'), filters: {} },
      ...states.map((state) => ({ key: state, label: t(`bridges.states.${state}`), filters: { state } })),
    ],
    fields: [],
    searchLabel: t('extensions.search'),
    defaultSort: 'extension',
  });
  const [isAdding, setAdding] = useState(false);
  const readOnly = useReadOnly();
  const shown = (pin: string | null): string | null => (readOnly ? t('bridges.pinHidden') : pin);
  const update = useMutation(updateBridge);
  const shared = entryColumns<ConferenceBridge>(
    t,
    (row, body) => update.mutateAsync({ ...keyOf(row), body }),
    t('bridges.saved'),
  );

  return (
    <ListPage
      title={t('bridges.title')}
      list={list}
      actions={
        <>
          <ReportButton customerId={customerId} kind="bridge" />
          <Button writes variant="primary" icon={Plus} onClick={() => setAdding(true)}>
            {t('bridges.add')}
          </Button>
        </>
      }
      stats={
        <ExtensionStats
          customerId={customerId}
          items={[
            { name: 'total_bridges', label: t('extensions.total'), to: paths.bridges() },
            {
              name: 'total_bridges_in_use',
              label: t('bridges.states.in_use'),
              to: paths.bridges({ filter: 'in_use' }),
            },
            { name: 'total_participants', label: t('bridges.participants') },
          ]}
        />
      }
      columns={[
        shared.extension,
        shared.name,
        { header: t('bridges.pin1'), hideBelow: 'xl', cell: ({ pin1 }) => shown(pin1) },
        { header: t('bridges.pin2'), hideBelow: 'xl', cell: ({ pin2 }) => shown(pin2) },
        shared.directory,
        { header: t('bridges.state'), cell: ({ state }) => <BridgeState state={state} /> },
        shared.description,
      ]}
      rowLink={({ id }) => paths.bridge(id)}
      selectable={{
        nameOf: ({ display_name }) => display_name,
        actions: (selection) => (
          <BulkAction
            label={t('extensions.delete')}
            icon={Trash2}
            selection={selection}
            mutation={deleteBridge}
            variables={keyOf}
            confirmation={{
              title: t('bridges.deleteTitle'),
              text: t('bridges.deleteText'),
              impact: deletionImpact(t, selection.rows),
              confirmLabel: t('extensions.delete'),
              danger: true,
            }}
            success={t('bridges.deleted')}
          />
        ),
      }}
      empty={<EmptyState icon={Speech} title={t('bridges.empty')} description={t('bridges.emptyHint')} />}
    >
      {isAdding && <BridgeDialog customerId={customerId} onClose={() => setAdding(false)} />}
    </ListPage>
  );
}
