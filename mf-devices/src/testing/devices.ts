export const model = { id: 'model-1', brand_name: 'Yealink', model_name: 'T54W', label: 'Yealink T54W' };

/** A device in inventory, whose first `used` ports have a line. */
export function device(
  mac: string,
  { ports = 2, used = 0, ...rest }: Record<string, unknown> & { ports?: number; used?: number } = {},
) {
  return {
    id: mac,
    mac,
    brand_name: model.brand_name,
    model_name: model.model_name,
    status: 'unassigned',
    model_id: model.id,
    model: { ...model, codecs: ['PCMU', 'PCMA', 'G729'] },
    byod: false,
    custom_settings: {},
    labels: [],
    created_at: '2026-01-05T12:00:00Z',
    total_ports: ports,
    available_ports: ports - used,
    ports: Array.from({ length: ports }, (_, index) => ({
      id: `${mac}-${index + 1}`,
      device_id: mac,
      phone_line_id: index < used ? 'line-1' : null,
      sip_transport: 'UDP',
      sip_codecs: ['PCMU', 'PCMA'],
      sip_expires: 3600,
      custom_settings: {},
      port_number: index + 1,
      status: index < used ? 'enabled' : 'available',
    })),
    ...rest,
  };
}
