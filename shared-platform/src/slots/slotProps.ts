/**
 * The places where one domain appears on another's screen, and the props that each hands its contributions.
 * Props are ids and callbacks only. A slot's props may gain optional members; any other change is a new version.
 */
export interface SlotProps {
  /** A card on a call's panel, which staff and end users see. */
  'call.section/v1': { callId: string };
  /** A card on the customer's page. */
  'customer.section/v1': { customerId: string };
  /** Finds and chooses a customer, under its own label. It suggests at once, in the page's flow, so it suits a dialog. */
  'customer.picker/v1': {
    customerId: string | null;
    onChange: (customerId: string | null) => void;
    /** Suggests nothing until two characters are typed, which suits a longer form. */
    waitsForText?: boolean;
  };
  /** The card that shows and changes who at a customer is told of a call to 911. */
  'customer.emergencyContacts/v1': { customerId: string };
  /** A card on the overview. Contribute a parcel. */
  'dashboard.card/v1': Record<string, never>;
  /** The overview's Revenue Summary tab. */
  'dashboard.revenue/v1': Record<string, never>;
  /** The button that explains what happens to a call to a ring group or a bridge. */
  'extension.callPlan/v1': { extensionId: string; name: string };
  /** The calls that a ring group or a bridge has received. */
  'extension.calls/v1': { extensionId: string };
  /** Takes a file through its preview to its import. */
  'import.form/v1': {
    kind: 'customers' | 'seats' | 'numbers' | 'devices' | 'tax_rates' | 'calls';
    onImported?: () => void;
  };
  /** The form that creates a line. */
  'line.create/v1': {
    customerId: string;
    submitLabel?: string;
    onCreated: (lineId: string) => void;
    /** Adds a button, with this label, for leaving without a line. */
    cancelLabel?: string;
    onCancel?: () => void;
  };
  /** A card on a line's page, which staff and end users see. */
  'line.section/v1': { lineId: string };
  /** The settings of a line that its end user may change, in tabs. The open one is the address's `tab`. */
  'line.settings/v1': { lineId: string };
  /** A small button beside a number or an extension, such as one that calls it. It is given as it can be dialed. */
  'number.action/v1': { number: string; name?: string };
  /** Says whether a number's caller name is listed at the carrier, and lets staff list it. Nothing without a name. */
  'number.callerName/v1': { numberId: string };
  /** Lets an end user change a number's emergency address, or says who can. */
  'number.emergencyAddress/v1': { customerId: string; numberId: string; numberDisplay: string };
  /** Chooses a new line's primary number, from the customer's own or from inventory. It changes nothing. */
  'number.picker/v1': {
    customerId: string;
    numberId: string | null;
    onChange: (numberId: string | null) => void;
  };
  /** Chooses available ports, on the customer's devices or on devices in inventory. It changes nothing. */
  'port.picker/v1': { customerId: string; portIds: string[]; onChange: (portIds: string[]) => void };
  /** Takes a file of rates through its preview into a deck. */
  'rates.import/v1': { rateDeckId: string; onImported?: () => void };
  /** A tab of the reseller's settings, named by the contribution's `tab`. */
  'settings.tab/v1': Record<string, never>;
  /** An icon button in the toolbar. It stays mounted from page to page, until its user leaves. */
  'toolbar.item/v1': Record<string, never>;
}

export type SlotName = keyof SlotProps;
export type TabSlotName = Extract<SlotName, `${string}.tab/${string}`>;
