/** The secondary unit designators of the US Postal Service, by abbreviation. */
export const unitTypes = {
  APT: 'Apartment',
  BSMT: 'Basement',
  BLDG: 'Building',
  DEPT: 'Department',
  FL: 'Floor',
  FRNT: 'Front',
  HNGR: 'Hangar',
  KEY: 'Key',
  LBBY: 'Lobby',
  LOT: 'Lot',
  LOWR: 'Lower',
  OFC: 'Office',
  PH: 'Penthouse',
  PIER: 'Pier',
  REAR: 'Rear',
  RM: 'Room',
  SIDE: 'Side',
  SLIP: 'Slip',
  SPC: 'Space',
  STOP: 'Stop',
  STE: 'Suite',
  TRLR: 'Trailer',
  UNIT: 'Unit',
  UPPR: 'Upper',
} satisfies Record<string, string>;

const poBoxSpellings = [
  /\b(p ?o|post|postal|post office) ?(box|drawer)(?![a-z])/,
  // On their own these also begin the names of streets, so a number or the end must follow.
  /\b(p ?o ?b|box) ?(\d|$)/,
];

/** True for a post office box, however it is spelt and split over the two fields. */
export function isPoBox({ street_num, street_name }: { street_num: string; street_name: string }): boolean {
  const words = `${street_num} ${street_name}`
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return poBoxSpellings.some((spelling) => spelling.test(words));
}

const postalCodes = new Map([
  ['US', /^\d{5}(-\d{4})?$/],
  ['CA', /^[a-z]\d[a-z] ?\d[a-z]\d$/i],
]);

/** Only the forms of the US and Canada are known; elsewhere anything passes. */
export function isPostalCode(code: string, country: string): boolean {
  return postalCodes.get(country)?.test(code) ?? true;
}
