import { sealedMark, type Pins } from '../Pins';
import { resourceNamed, type Resource } from './resource';

interface Shape {
  $ref?: string;
  items?: Shape;
  properties?: Record<string, Shape>;
  anyOf?: Shape[];
}

type Opener = (value: unknown, pins: Pins) => void;

/**
 * Makes a function that opens, in place, the PINs of every item in an answer of this shape, embedded ones too.
 * It goes by the schema and not by the look of a value, so that sealed text typed into another field stays sealed.
 */
export function pinOpener({ $ref, items, properties = {}, anyOf = [] }: Shape): Opener | undefined {
  const openers = anyOf.flatMap((choice) => pinOpener(choice) ?? []);
  if ($ref) {
    const name = $ref.slice($ref.lastIndexOf('/') + 1);
    openers.push((value, pins) => openItem(resourceNamed(name), value, pins));
  }
  const openEach = items && pinOpener(items);
  if (openEach) openers.push((value, pins) => [value].flat().forEach((item) => openEach(item, pins)));
  for (const [field, shape] of Object.entries(properties)) {
    const open = pinOpener(shape);
    if (open) openers.push((value, pins) => isRecord(value) && open(value[field], pins));
  }
  return openers.length > 0 ? (value, pins) => openers.forEach((open) => open(value, pins)) : undefined;
}

function openItem(resource: Resource, item: unknown, pins: Pins): void {
  if (!isRecord(item)) return;
  for (const field of resource.pins ?? []) {
    const stored = item[field];
    // A list that is filtered or sorted by a PIN has opened it already.
    if (typeof stored === 'string' && stored.startsWith(sealedMark))
      item[field] = pins.open(stored, String(item.id)) ?? null;
  }
  for (const [field, embed] of Object.entries(resource.embeds ?? {})) {
    if (!item[field]) continue;
    for (const other of [item[field]].flat()) openItem(resourceNamed(embed.resource), other, pins);
  }
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
