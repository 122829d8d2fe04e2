// Makes the demo's data up, as plain values. Writing it is left to the domains' own functions.
import type { NewAddress } from '../customers/addresses/schemas';
import type { NewCustomer } from '../customers/schemas';
import type { NewLine } from '../lines/schemas';
import type { NumberOffer } from '../numbers/schemas';
import { accounts } from './accounts';
import type { Dice } from './Dice';
import { deadNetwork } from './SimulatedSwitch';
import * as words from './vocabulary';

export interface InventedDevice {
  model: string;
  /** As it is stored. */
  mac: string;
  byod?: boolean;
  comment?: string;
}

export interface InventedLine {
  settings: Omit<NewLine, 'primary_number_id'>;
  number: NumberOffer;
  hasE911: boolean;
  device?: InventedDevice & { ip: string };
}

export interface InventedCustomer {
  profile: NewCustomer;
  /** The first is where the phones are. */
  addresses: NewAddress[];
  lines: InventedLine[];
}

type Mode = NonNullable<NewLine['mode']>;

export class Inventor {
  private readonly usedNames = new Set<string>();

  /** Each number of `forSale` is handed out at most once. */
  constructor(
    private readonly dice: Dice,
    private forSale: NumberOffer[],
  ) {}

  customer(): InventedCustomer {
    const { dice } = this;
    const town = dice.weighted(words.towns);
    const status = dice.weighted([
      [43, 'enabled'],
      [3, 'suspended'],
      [2, 'disabled'],
      [2, 'pending'],
    ]);
    const identity = this.identity(dice.chance(40));
    const phone = `${town.area_code}55501${this.digits(2)}`;
    const isBusiness = identity.type === 'business';
    const modes = status === 'pending' ? [] : this.modes(isBusiness);
    return {
      // Portal access goes with a user who can sign in, and only one customer has that.
      profile: { ...identity, status, phone, timezone: town.timezone, portal_access: false },
      addresses: [this.address(town, isBusiness), ...(dice.chance(12) ? [this.postOfficeBox(town)] : [])],
      lines: modes.map((mode) => this.line(mode, town, isBusiness, status !== 'disabled' && dice.chance(90))),
    };
  }

  /** The customer whose account is one of the demo's sign-ins. */
  endUser(): InventedCustomer {
    const town = words.homeTown;
    const modes: Mode[] = ['voice_fax', 'voice', 'fax'];
    return {
      profile: {
        ...accounts.endUser,
        type: 'business',
        business_name: 'Núñez Family Dental',
        phone: '5125550117',
      },
      addresses: [this.address(town, true)],
      lines: modes.map((mode) => ({ ...this.line(mode, town, true, true), hasE911: true })),
    };
  }

  stockNumber(): NumberOffer {
    return this.dice.chance(20) ? this.tollFreeNumber() : this.localNumber(this.dice.weighted(words.towns));
  }

  stockDevice(): InventedDevice {
    const comment = this.dice.chance(50) ? this.dice.pick(words.stockComments) : undefined;
    return { ...this.device([...words.deskPhones, ...words.adapters]), comment };
  }

  private identity(isBusiness: boolean): NewCustomer {
    const { dice } = this;
    const first_name = dice.pick(words.firstNames);
    const last_name = dice.pick(words.lastNames);
    const business_name = `${dice.chance(40) ? last_name : dice.pick(words.brandWords)} ${dice.pick(words.trades)}`;
    const names = [`${first_name} ${last_name}`, business_name];
    if (names.some((name) => this.usedNames.has(name))) return this.identity(isBusiness);
    for (const name of names) this.usedNames.add(name);

    const email = isBusiness
      ? `${slug(first_name)}@${slug(business_name)}.example`
      : `${slug(first_name)}.${slug(last_name)}@${dice.pick(words.mailDomains)}`;
    return { first_name, last_name, email, ...(isBusiness && { type: 'business', business_name }) };
  }

  private address({ city, state, postal_code }: words.Town, isBusiness: boolean): NewAddress {
    const { dice } = this;
    const unit = dice.chance(isBusiness ? 60 : 25) && {
      address_type: isBusiness ? 'STE' : 'APT',
      address_type_num: String(dice.between(100, 480)),
    };
    const street = { street_num: String(dice.between(100, 9800)), street_name: dice.pick(words.streets) };
    return { ...street, ...unit, city, state, postal_code, country: 'US' };
  }

  private postOfficeBox({ city, state, postal_code }: words.Town): NewAddress {
    const street_name = String(this.dice.between(100, 4000));
    return { street_num: 'PO Box', street_name, city, state, postal_code, country: 'US' };
  }

  private modes(isBusiness: boolean): Mode[] {
    const { dice } = this;
    if (!isBusiness) return [dice.chance(70) ? 'voice' : 'voice_fax'];
    const others = Array.from(
      {
        length: dice.weighted([
          [4, 0],
          [4, 1],
          [2, 2],
          [1, 3],
        ]),
      },
      () =>
        dice.weighted([
          [5, 'voice'],
          [3, 'fax'],
          [2, 'sip_trunk'],
        ]),
    );
    return ['voice_fax', ...others];
  }

  private line(mode: Mode, town: words.Town, isBusiness: boolean, isOnline: boolean): InventedLine {
    const { dice } = this;
    const voicemail = { pin: this.digits(6) };
    // A trunk leads to the customer's own exchange, which is no device of ours.
    if (mode === 'sip_trunk') {
      const settings = { mode, voicemail, call_paths: dice.pick([4, 8, 12, 20]) };
      return { settings, number: this.tollFreeNumber(), hasE911: false };
    }
    const device = this.device(isBusiness && mode !== 'fax' ? words.deskPhones : words.adapters);
    // These two ranges are set aside for documentation.
    const network = dice.pick(['198.51.100', '203.0.113']);
    const ip = `${isOnline ? network : deadNetwork}.${dice.between(2, 254)}`;
    return {
      settings: { mode, voicemail },
      number: this.localNumber(town),
      hasE911: dice.chance(93),
      device: { ...device, byod: dice.chance(12), ip },
    };
  }

  private device(models: typeof words.adapters): InventedDevice {
    const { model, prefix } = this.dice.pick(models);
    return { model, mac: `${prefix}${this.dice.between(0x100000, 0xffffff).toString(16).toUpperCase()}` };
  }

  private localNumber(town: words.Town): NumberOffer {
    return this.number(({ area_code }) => area_code === town.area_code);
  }

  private tollFreeNumber(): NumberOffer {
    return this.number(({ type }) => type === 'tollfree');
  }

  private number(suits: (offer: NumberOffer) => boolean): NumberOffer {
    const chosen = this.dice.pick(this.forSale.filter(suits));
    this.forSale = this.forSale.filter((offer) => offer !== chosen);
    return chosen;
  }

  private digits(length: number): string {
    return String(this.dice.between(0, 10 ** length - 1)).padStart(length, '0');
  }
}

function slug(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');
}
