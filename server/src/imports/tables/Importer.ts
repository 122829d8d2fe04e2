import type { Tx } from '../../core/database/Database';
import type { Pins } from '../../core/Pins';
import type { Vault } from '../../core/Vault';
import type { PartnerSettings } from '../../identity/partner/schemas';
import type { Cells } from './Cells';

export interface Field {
  /** Other headers that mean it, the likeliest first. Case, accents and punctuation do not count. */
  aliases?: string;
  required?: true;
  example: string;
  /** Set for another way to give what other fields hold, which the template does without. */
  alternative?: true;
  /** Never shown in a preview. */
  secret?: true;
}

export interface DeviceModel {
  id: string;
  brand_name: string;
  model_name: string;
  total_ports: number;
}

/** What reading a row may need to know. */
export interface Surroundings {
  settings: PartnerSettings;
  models: DeviceModel[];
  /** True for a file that one of our own lists wrote. */
  isExport: boolean;
}

export type Values = Record<string, string | number | boolean | null | undefined>;

/** Something that only one row of a file may name; or with `value`, that all rows that name it must agree on. */
export interface Claim {
  field: string;
  key: string;
  value?: string;
}

/**
 * One kind of import. Each function refuses by throwing a `Problem`, whose `errors` name fields. Whatever `write`
 * refuses is traced to its rows by trying it in transactions that are rolled back, so it needs no second set of rules.
 */
export interface Importer<Item> {
  fields: Record<string, Field>;
  /** The import's names for the fields that the domain's refusals name. */
  renamed?: Record<string, string>;
  /** Returns a reader for the rows of one file. It gives no item for a row that it skips. */
  reader(surroundings: Surroundings): (cells: Cells) => Item | undefined;
  claims(item: Item): Claim[];
  /** The item as it was understood, by field. */
  describe(item: Item): Values;
  /** Writes those of the items that are not here yet, and returns them. It compares the others. */
  write(tx: Tx, items: Item[], tools: Tools<Item>): Promise<Item[]>;
}

/** What encrypts the secrets that an import writes. */
export interface Vaults {
  sipVault: Vault;
  pins: Pins;
}

export interface Tools<Item> extends Vaults {
  note(item: Item, notice: string): void;
  /** Adds to the item's preview. */
  show(item: Item, values: Record<string, string>): void;
  /**
   * Reports where the item's values differ from the stored ones, and returns whether to apply them. Those that its
   * row leaves empty are not compared.
   */
  shouldUpdate(item: Item, given: Values, stored: Values): boolean;
}
