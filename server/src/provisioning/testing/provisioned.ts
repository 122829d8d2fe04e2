import { SaxesParser } from 'saxes';
import type { TestServer } from '../../testing/testServer';

/** Every value in a file, by its key. XML that is not well-formed throws. */
export function valuesIn(text: string): Record<string, string> {
  if (text.startsWith('#!version:1.0.0.1\n'))
    return Object.fromEntries([...text.matchAll(/^(\S+) = (.*)$/gm)].map(([, key, value]) => [key, value]));
  const values = {};
  let key = '';
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    key = attributes.name ?? [name, attributes.idx].filter(Boolean).join('.');
    Object.assign(values, attributes, { [key]: '' });
  });
  parser.on('text', (content) => content.trim() && (values[key] = content));
  parser.write(text).close();
  return values;
}

export async function provisioned(server: TestServer, model: string, lineCount = 1) {
  const partner = await server.addPartner();
  const { staff, add } = partner;
  const customer = await add.customer({ type: 'business', business_name: 'R&D <Lab>' });
  const device = await add.device({ model_id: (await add.model(model)).id });
  const path = `/v2/devices/${device.id}`;
  const lines = [];
  for (const port of device.ports.slice(0, lineCount))
    lines.push(await add.line(customer.id, { ports: [port.id] }));
  const { url } = await staff.get(`${path}/provisioning`);
  const mac = device.mac.toLowerCase();
  const fetchFile = (name: string) =>
    server.app.inject({
      url: new URL(url).pathname + name.replace('MAC', mac),
      headers: { 'user-agent': 'Phone/1' },
    });
  const read = async (name: string) => valuesIn((await fetchFile(name)).body);
  const credentials = (port = 0) => staff.post(`${path}/ports/${device.ports[port].id}/credentials/reveal`);
  return { ...partner, customer, device, lines, path, url, mac, fetchFile, read, credentials };
}
