import {
  getBridge,
  getCustomer,
  updateBridge,
  type ConferenceBridge,
  type InputOf,
} from '@patchbay/shared-api';
import { bridgeOptions, showNumber } from '@patchbay/shared-api/rules';
import { paths, Slot, useMay, useViewCustomer } from '@patchbay/shared-platform';
import {
  Button,
  Card,
  Facts,
  formatNumber,
  Grid,
  lazyOverlay,
  Page,
  QueryView,
  Stack,
  Switch,
  Tabs,
  useAction,
  useReadOnly,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useParams } from 'react-router';
import { EmergencyClashNotice } from '../extensions/EmergencyClash';
import { polling } from '../polling';
import { useTexts } from '../texts';
import { BridgeRecordings } from './BridgeRecordings';
import { BridgeState } from './BridgeState';

const BridgeDialog = lazyOverlay(async () => (await import('./BridgeDialog')).BridgeDialog);

export function BridgePage(): ReactElement {
  const { id = '' } = useParams();
  return (
    <QueryView page query={useQuery({ ...getBridge({ bridge_id: id }), ...polling })}>
      {(bridge) => <Bridge bridge={bridge} />}
    </QueryView>
  );
}

function Bridge({ bridge }: { bridge: ConferenceBridge }): ReactElement {
  const t = useTexts();
  const { id, customer_id, status } = bridge;
  useViewCustomer(useQuery(getCustomer({ customer_id })).data);
  const [isEditing, setEditing] = useState(false);
  const hearsMessages = useMay('messages.view');
  const readOnly = useReadOnly();
  const { run } = useAction(updateBridge);
  const save = (body: InputOf<typeof updateBridge>['body']): void =>
    void run({ customer_id, bridge_id: id, body }, { success: t('bridges.saved') });

  const general = (
    <Grid templateColumns={{ base: '1fr', md: '1fr 1fr' }} gap="4" alignItems="start">
      <Card title={t('extensions.details')}>
        <Facts
          items={[
            { label: t('extensions.extension'), value: bridge.extension },
            {
              label: t('extensions.numbers'),
              value: bridge.numbers.map(({ number }) => showNumber(`+${number}`)).join(', ') || null,
            },
            { label: t('bridges.pin1'), value: readOnly ? t('bridges.pinHidden') : bridge.pin1 },
            { label: t('bridges.pin2'), value: readOnly ? t('bridges.pinHidden') : bridge.pin2 },
            { label: t('bridges.participants'), value: formatNumber(bridge.participants) },
            { label: t('extensions.description'), value: bridge.desc },
          ]}
        />
      </Card>
      <Card title={t('bridges.options')}>
        {bridgeOptions.map((option) => {
          const lacksHost =
            !readOnly &&
            bridge.pin2 === null &&
            !bridge[option] &&
            (option === 'waiting_room' || option === 'end_when_host_leaves');
          return (
            <Switch
              key={option}
              label={t(`bridges.option.${option}`)}
              hint={lacksHost && t('bridges.needsHost')}
              disabled={lacksHost}
              checked={bridge[option]}
              onChange={(isOn) => save({ [option]: isOn })}
            />
          );
        })}
      </Card>
    </Grid>
  );
  const recording = (
    <Stack gap="4">
      <Card>
        <Switch
          label={t('bridges.record')}
          hint={t('bridges.recordHint')}
          checked={bridge.record}
          onChange={(record) => save({ record })}
        />
      </Card>
      {hearsMessages && <BridgeRecordings bridgeId={id} />}
    </Stack>
  );

  return (
    <Page
      title={bridge.display_name}
      badge={<BridgeState state={bridge.state} />}
      back={{ to: paths.bridges(), label: t('bridges.all') }}
      actions={
        <>
          <Slot
            name="extension.callPlan/v1"
            props={{ extensionId: id, name: bridge.display_name }}
            placeholder={<span />}
          />
          <Button writes onClick={() => save({ status: status === 'enabled' ? 'disabled' : 'enabled' })}>
            {t(status === 'enabled' ? 'bridges.disable' : 'bridges.enable')}
          </Button>
          <Button writes icon={Pencil} onClick={() => setEditing(true)}>
            {t('bridges.edit')}
          </Button>
        </>
      }
    >
      <EmergencyClashNotice entry={bridge} />
      <Tabs
        tabs={[
          { key: 'general', label: t('extensions.general'), content: general },
          { key: 'recording', label: t('calls.recording'), content: recording },
          {
            key: 'logs',
            label: t('extensions.logs'),
            content: <Slot required name="extension.calls/v1" props={{ extensionId: id }} />,
          },
        ]}
      />
      {isEditing && (
        <BridgeDialog customerId={customer_id} bridge={bridge} onClose={() => setEditing(false)} />
      )}
    </Page>
  );
}
