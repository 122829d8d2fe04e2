import {
  deleteLocation,
  everyRow,
  getCustomer,
  getLocationDeletionImpact,
  getLocationStats,
  listLocationReports,
  listLocations,
  type BusinessLocation,
} from '@patchbay/shared-api';
import { addressLines, showNumber } from '@patchbay/shared-api/rules';
import { ForCustomer } from '@patchbay/shared-platform';
import {
  Badge,
  Button,
  Card,
  EmptyState,
  Flex,
  formatNumber,
  impactOf,
  lazyOverlay,
  Page,
  Stack,
  Tabs,
  useAction,
} from '@patchbay/shared-ui/core';
import { Stats, TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { MapPin, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CustomerProps } from '../customer/CustomerProps';
import { CallReportCard } from '../groups/CallReportCard';
import { useTexts } from '../texts';
import { RowMenu } from '../users/RowMenu';

const LocationDialog = lazyOverlay(async () => (await import('./LocationDialog')).LocationDialog);

export function LocationsPage(): ReactElement {
  const t = useTexts();
  return <ForCustomer title={t('locations.title')}>{(id) => <Locations customerId={id} />}</ForCustomer>;
}

function Locations({ customerId: customer_id }: CustomerProps): ReactElement {
  const t = useTexts();
  const [dialog, setDialog] = useState<{ location?: BusinessLocation }>();
  const locations = useQuery(everyRow(listLocations, { customer_id, embed: ['address'] }));
  const stats = useQuery(getLocationStats({ customer_id }));
  const report = useQuery(everyRow(listLocationReports, { customer_id }));
  const customer = useQuery(getCustomer({ customer_id })).data;
  const deletion = useAction(deleteLocation);
  const empty = (
    <EmptyState icon={MapPin} title={t('locations.empty')} description={t('locations.emptyHint')} />
  );

  const remove = ({ id, name }: BusinessLocation): void =>
    void deletion.run(
      { customer_id, location_id: id },
      {
        confirmation: {
          title: t('business.deleteTitle', { name }),
          text: t('locations.deleteText'),
          impact: impactOf(getLocationDeletionImpact({ ids: [id] }), (kind, count) =>
            t(`impact.${kind}`, { count }),
          ),
          confirmLabel: t('business.delete'),
          danger: true,
        },
        success: t('locations.deleted'),
      },
    );
  const summary = (
    <Stack gap="4">
      <Card flush title={t('locations.summary')}>
        <Stats
          bare
          query={stats}
          items={[
            { name: 'total_locations', label: t('locations.title') },
            { name: 'total_assigned', label: t('locations.assigned') },
            { name: 'total_unassigned', label: t('locations.unassigned') },
          ]}
        />
      </Card>
      <TableCard
        title={t('locations.all')}
        query={locations}
        empty={empty}
        columns={[
          { header: t('field.name'), cell: ({ name }) => name },
          {
            header: t('locations.address'),
            hideBelow: 'md',
            cell: ({ address }) => address && addressLines(address).join(', '),
          },
          {
            header: t('locations.emergency_number_id.label'),
            cell: ({ emergency_number: number, e911_status: status }) =>
              number && (
                <Flex align="center" wrap="wrap" columnGap="2">
                  {showNumber(`+${number}`)}
                  {status !== 'active' && (
                    <Badge tone={status === 'pending' ? 'warning' : 'danger'}>
                      {t(status === 'pending' ? 'locations.registering' : 'locations.unregistered')}
                    </Badge>
                  )}
                </Flex>
              ),
          },
          {
            header: t('locations.timeZone'),
            hideBelow: 'md',
            muted: true,
            cell: ({ timezone }) => timezone.replaceAll('_', ' '),
          },
          {
            header: t('locations.extensions'),
            align: 'end',
            cell: ({ extension_ids }) => formatNumber(extension_ids.length),
          },
          {
            header: t('business.actions'),
            align: 'end',
            cell: (location) => (
              <RowMenu
                name={location.name}
                onEdit={() => setDialog({ location })}
                onDelete={() => remove(location)}
              />
            ),
          },
        ]}
      />
    </Stack>
  );

  return (
    <Page
      title={t('locations.title')}
      actions={
        <Button writes variant="primary" icon={Plus} onClick={() => setDialog({})}>
          {t('locations.add')}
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
        ]}
      />
      {dialog && (
        <LocationDialog
          customerId={customer_id}
          location={dialog.location}
          customerZone={customer?.timezone}
          onClose={() => setDialog(undefined)}
        />
      )}
    </Page>
  );
}
