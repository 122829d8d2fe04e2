import { element, entriesOf, merged, xmlFile } from '../formats';
import type { Brand } from '../Setup';
import { namedSettings } from './grandstreamNamed';
import { hasOneProfile, numberedSettings } from './grandstreamNumbered';

export const grandstream: Brand = {
  encryptsAllOrNone: hasOneProfile,
  file(name, setup) {
    if (name !== `cfg${setup.mac}.xml`) return undefined;
    const isNamed = setup.model.startsWith('GXP21');
    const entries = entriesOf(merged(isNamed ? namedSettings(setup) : numberedSettings(setup)));
    const settings = entries.map(([key, value]) =>
      isNamed ? element('item', { name: key }, value) : element(key, {}, value),
    );
    const config = element('config', { version: isNamed ? 2 : 1 }, settings);
    return xmlFile(element('gs_provision', { version: 1 }, [element('mac', {}, setup.mac), config]));
  },
};
