import type { Device, DeviceModel, InputOf, listDevices } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { formatDateTime, Span, TextLink } from '@patchbay/shared-ui/core';
import type { Column, FieldOf, ListDefinition } from '@patchbay/shared-ui/data';
import { brandName } from '../device/catalogueNames';
import { DeviceFeatures } from '../device/DeviceFeatures';
import { DeviceState } from '../device/DeviceState';
import { DeviceTitle } from '../device/DeviceTitle';
import { portsInUse } from '../device/portsInUse';
import type { Texts } from '../texts';
import { DeviceNotes } from './DeviceNotes';

type Field = FieldOf<InputOf<typeof listDevices>>;

export function deviceList(t: Texts, models: DeviceModel[]): ListDefinition<Field> {
  const brands = [...new Set(models.map((model) => model.brand_name))];
  return {
    basePath: paths.devices(),
    searchLabel: t('list.search'),
    quickFilters: [
      { key: 'all', label: t('list.all'), filters: {} },
      { key: 'active', label: t('list.assigned'), filters: { status: 'in:enabled,disabled' } },
      { key: 'inventory', label: t('list.inventory'), filters: { status: 'unassigned' } },
      { key: 'registered', label: t('state.online'), filters: { is_registered: 'true' } },
    ],
    fields: [
      {
        name: 'brand_name',
        label: t('field.brand'),
        type: 'list',
        options: brands.map((brand) => ({ value: brand, label: brandName(t, brand) })),
        inSearch: true,
      },
      { name: 'model_name', label: t('field.model'), type: 'text', inSearch: true },
      { name: 'customer_name', label: t('field.customer'), type: 'text', inSearch: true },
      {
        name: 'status',
        label: t('field.status'),
        type: 'list',
        options: [
          { value: 'enabled,disabled', label: t('list.assigned') },
          { value: 'enabled', label: t('state.enabled') },
          { value: 'unassigned', label: t('list.inventory') },
          { value: 'deleted', label: t('state.deleted') },
        ],
        inSearch: true,
      },
      { name: 'created_at', label: t('field.created'), type: 'date', inSearch: true },
      { name: 'is_registered', label: t('state.online'), type: 'boolean', inSearch: true },
      { name: 'byod', label: t('field.byod'), type: 'boolean' },
      { name: 'auto_provision', label: t('field.autoProvision'), type: 'boolean' },
      { name: 'available_ports', label: t('field.availablePorts'), type: 'integer' },
      { name: 'comment', label: t('field.notes'), type: 'text' },
    ],
  };
}

export function lineColumn(t: Texts): Column<Device, never> {
  return {
    header: t('port.line'),
    hideBelow: 'md',
    cell: ({ line_label }) =>
      line_label && (
        <Span display="block" maxW="44" title={line_label} truncate>
          {line_label}
        </Span>
      ),
  };
}

/** A device in inventory has no customer, so there its notes take that column's place. */
export function deviceColumns(t: Texts, { inventory }: { inventory: boolean }): Column<Device, Field>[] {
  const customer: Column<Device, Field> = {
    header: t('field.customer'),
    sort: 'customer_name',
    hideBelow: 'md',
    cell: ({ customer_id, customer_name }) =>
      customer_id && (
        <TextLink to={paths.customer(customer_id)} display="block" maxW="40" truncate>
          {customer_name}
        </TextLink>
      ),
  };
  const notes: Column<Device, Field> = {
    header: t('field.notes'),
    sort: 'comment',
    hideBelow: 'md',
    cell: (device) => <DeviceNotes device={device} />,
  };
  return [
    { header: t('field.mac'), sort: 'mac', cell: (device) => <DeviceTitle device={device} /> },
    ...(inventory ? [] : [lineColumn(t)]),
    {
      header: t('field.brand'),
      sort: 'brand_name',
      hideBelow: 'md',
      cell: (device) => brandName(t, device.brand_name),
    },
    { header: t('field.model'), sort: 'model_name', hideBelow: 'md', cell: (device) => device.model_name },
    inventory ? notes : customer,
    { header: t('field.status'), cell: (device) => <DeviceState device={device} /> },
    {
      header: t('field.ports'),
      sort: 'total_ports',
      hideBelow: 'md',
      cell: (device) => portsInUse(t, device),
    },
    { header: t('field.features'), hideBelow: 'xl', cell: (device) => <DeviceFeatures device={device} /> },
    {
      header: t('field.created'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'xl',
      cell: (device) => formatDateTime(device.created_at),
    },
  ];
}
