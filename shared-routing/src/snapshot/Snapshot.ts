import type { Destination } from '../Destination';
import type {
  Directory,
  HeldNumber,
  Office,
  RoutingBridge,
  RoutingCustomer,
  RoutingGroup,
  RoutingLine,
  RoutingMenu,
  RoutingSchedule,
} from '../directory';
import {
  partnerOf,
  type CustomerDocument,
  type Delta,
  type ResellerDocument,
  type RoutingDocument,
  type SipAccount,
} from './documents';

/** A switch's copy of its resellers' settings, which deltas keep up. */
export class Snapshot implements Directory {
  version: string | undefined;
  realm = '';
  /** Whether it has ever had everything. */
  isUsable = false;

  private readonly byId = new Map<string, RoutingDocument>();
  private readonly resellersById = new Map<string, ResellerDocument>();
  private readonly accounts = new Map<string, SipAccount>();
  private readonly numbers = new Map<string, HeldNumber[]>();
  private readonly lines = new Map<string, RoutingLine>();
  private readonly groups = new Map<string, RoutingGroup>();
  private readonly bridges = new Map<string, RoutingBridge>();
  private readonly schedules = new Map<string, RoutingSchedule>();
  private readonly menus = new Map<string, RoutingMenu>();
  /** While all is being sent again, what has not come yet. It serves until the end shows that it is gone. */
  private unconfirmed: Set<string> | undefined;

  get documents(): ReadonlyMap<string, RoutingDocument> {
    return this.byId;
  }

  get resellers(): ReadonlyMap<string, ResellerDocument> {
    return this.resellersById;
  }

  get isStartingOver(): boolean {
    return this.unconfirmed !== undefined;
  }

  apply({ version, starts_over, is_complete, realm, documents }: Delta): void {
    if (starts_over) this.unconfirmed = new Set(this.byId.keys());
    for (const { id, content } of documents) {
      this.unconfirmed?.delete(id);
      if (!content && this.resellersById.has(id)) this.removeReseller(id);
      this.remove(id);
      if (content) this.add(id, content);
    }
    if (is_complete) {
      for (const id of this.unconfirmed ?? []) this.remove(id);
      this.unconfirmed = undefined;
      this.isUsable = true;
    }
    this.version = version;
    this.realm = realm;
  }

  account(username: string): SipAccount | undefined {
    return this.accounts.get(username);
  }

  holders(number: string): readonly HeldNumber[] {
    return this.numbers.get(number) ?? [];
  }

  extension(customerId: string, keys: string): Destination | undefined {
    return this.ofCustomer(customerId)?.extensions[keys];
  }

  /** Whether a caller who has pressed these keys may be on the way to an extension. */
  hasLongerExtension(customerId: string, keys: string): boolean {
    return Object.keys(this.ofCustomer(customerId)?.extensions ?? {}).some(
      (each) => each !== keys && each.startsWith(keys),
    );
  }

  customer(id: string): RoutingCustomer | undefined {
    return this.ofCustomer(id)?.customer;
  }

  line(id: string): RoutingLine | undefined {
    return this.lines.get(id);
  }

  group(id: string): RoutingGroup | undefined {
    return this.groups.get(id);
  }

  bridge(id: string): RoutingBridge | undefined {
    return this.bridges.get(id);
  }

  schedule(id: string): RoutingSchedule | undefined {
    return this.schedules.get(id);
  }

  menu(id: string): RoutingMenu | undefined {
    return this.menus.get(id);
  }

  office(customerId: string): Office | undefined {
    return this.ofCustomer(customerId)?.office;
  }

  private ofCustomer(id: string): CustomerDocument | undefined {
    const document = this.byId.get(id);
    return document?.kind === 'customer' ? document : undefined;
  }

  private add(id: string, document: RoutingDocument): void {
    this.byId.set(id, document);
    if (document.kind === 'reseller') this.resellersById.set(id, document);
    for (const held of numbersIn(document))
      this.numbers.set(held.number, [...this.holders(held.number), held]);
    if (document.kind !== 'customer') return;
    const { customer } = document;
    for (const account of document.accounts) this.accounts.set(account.username, account);
    for (const line of document.lines) this.lines.set(line.id, { ...line, customer });
    for (const group of document.groups) this.groups.set(group.id, { ...group, customer });
    for (const bridge of document.bridges) this.bridges.set(bridge.id, { ...bridge, customer });
    for (const schedule of document.schedules) this.schedules.set(schedule.id, { ...schedule, customer });
    for (const menu of document.menus) this.menus.set(menu.id, { ...menu, customer });
  }

  /** A number or a username that has changed hands may already be in its new document, and stays. */
  private remove(id: string): void {
    const document = this.byId.get(id);
    if (!document) return;
    this.byId.delete(id);
    this.resellersById.delete(id);
    for (const held of numbersIn(document)) {
      const others = this.holders(held.number).filter((other) => other !== held);
      if (others.length > 0) this.numbers.set(held.number, others);
      else this.numbers.delete(held.number);
    }
    if (document.kind !== 'customer') return;
    for (const account of document.accounts)
      if (this.accounts.get(account.username) === account) this.accounts.delete(account.username);
    for (const line of document.lines) this.lines.delete(line.id);
    for (const group of document.groups) this.groups.delete(group.id);
    for (const bridge of document.bridges) this.bridges.delete(bridge.id);
    for (const schedule of document.schedules) this.schedules.delete(schedule.id);
    for (const menu of document.menus) this.menus.delete(menu.id);
  }

  private removeReseller(partnerId: string): void {
    for (const [id, document] of this.byId) if (partnerOf(document) === partnerId) this.remove(id);
  }
}

function numbersIn(document: RoutingDocument): HeldNumber[] {
  if (document.kind === 'reseller') return [];
  return document.kind === 'spare' ? [document.number] : document.numbers;
}
