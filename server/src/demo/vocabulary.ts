// What the demo's customers are made up from.

const list = (text: string): string[] => text.trim().split(/,\s*/);

export const firstNames = list(`
  Aaliyah, Aarav, Adriana, Amélie, Andre, Anika, Beatriz, Ben, Björn, Camila, Carlos, Chloé, Claire, Daniel,
  Darnell, Deborah, Diego, Emeka, Emily, Farah, François, Grace, Hana, Henry, Imani, Inés, Jamal, James, Jin,
  José, Julia, Karen, Kenji, Laura, Leila, Liam, Linh, Lucía, Marcus, María, Mei, Michael, Nadia, Naomi, Noah,
  Olivia, Patrick, Priya, Rachel, Raúl, Renée, Robert, Samuel, Siobhán, Sofia, Thomas, Tomás, Walter, Yusuf, Zoë`);

export const lastNames = list(`
  Abbott, Adeyemi, Álvarez, Anderson, Bennett, Brooks, Callahan, Carter, Castañeda, Chen, Cohen, D'Angelo,
  Dawson, Delgado, Dubois, Ellis, Fernández, Fischer, Foster, García, Gupta, Hayes, Hernández, Hoffman,
  Ibáñez, Jackson, Jensen, Kaplan, Khan, Kim, Kowalski, Larsen, Lefèvre, Martínez, McAllister, Mitchell,
  Morales, Müller, Nakamura, Nguyen, Novak, O'Brien, O'Connor, Okafor, Park, Patel, Peña, Petrov, Quinn,
  Ramírez, Reed, Reyes-Vega, Rossi, Sandoval, Schneider, Shah, Sullivan, Tanaka, Thompson, Tran, Van Dyke,
  Walker, Washington, Williams, Yilmaz, Young`);

export const brandWords = list(`
  Bluebonnet, Brightwater, Cedar Ridge, Copper Creek, Eastside, Fairview, Golden Oak, Harbor, Highland,
  Ironwood, Juniper, Lakeside, Magnolia, Mesa Verde, Northgate, Oak Hollow, Prairie, Redbud, Riverbend,
  Silverleaf, Stonebridge, Summit, Willow Park`);

export const trades = list(`
  Accounting, Animal Hospital, Architects, Auto Repair, Bakery, Café, Chiropractic, Construction, Dental,
  Eye Care, Family Law, Fitness, Florist, Freight, Heating & Air, Insurance, Landscaping, Pediatrics,
  Pharmacy, Plumbing, Print Shop, Realty, Roofing, Title Company`);

export const streets = list(`
  Alder St, Birch Ln, Canyon Rd, Cedar Ave, Commerce St, Cypress Dr, Elm St, Garden Way, Hillcrest Dr,
  Industrial Blvd, Lakeview Dr, Laurel Ave, Main St, Maple Ave, Market St, Meadow Ln, Mill Rd, Oak St,
  Park Ave, Pecan St, Ridge Rd, River Rd, Sunset Blvd, Walnut St`);

export const mailDomains = ['mail.example', 'inbox.example', 'post.example', 'example.com', 'example.net'];

export type Town = Record<'area_code' | 'city' | 'state' | 'postal_code' | 'timezone', string>;

export const homeTown: Town = {
  area_code: '512',
  city: 'Austin',
  state: 'TX',
  postal_code: '78701',
  timezone: 'US/Central',
};

/** Weighted towards Texas, where the reseller is. */
export const towns: [weight: number, town: Town][] = [
  [4, homeTown],
  [4, { area_code: '214', city: 'Dallas', state: 'TX', postal_code: '75201', timezone: 'US/Central' }],
  [4, { area_code: '713', city: 'Houston', state: 'TX', postal_code: '77002', timezone: 'US/Central' }],
  [3, { area_code: '210', city: 'San Antonio', state: 'TX', postal_code: '78205', timezone: 'US/Central' }],
  [3, { area_code: '817', city: 'Fort Worth', state: 'TX', postal_code: '76102', timezone: 'US/Central' }],
  [2, { area_code: '915', city: 'El Paso', state: 'TX', postal_code: '79901', timezone: 'US/Mountain' }],
  [2, { area_code: '405', city: 'Oklahoma City', state: 'OK', postal_code: '73102', timezone: 'US/Central' }],
  [2, { area_code: '504', city: 'New Orleans', state: 'LA', postal_code: '70112', timezone: 'US/Central' }],
  [2, { area_code: '303', city: 'Denver', state: 'CO', postal_code: '80202', timezone: 'US/Mountain' }],
  [2, { area_code: '312', city: 'Chicago', state: 'IL', postal_code: '60601', timezone: 'US/Central' }],
  [2, { area_code: '404', city: 'Atlanta', state: 'GA', postal_code: '30303', timezone: 'US/Eastern' }],
  [2, { area_code: '615', city: 'Nashville', state: 'TN', postal_code: '37203', timezone: 'US/Central' }],
  [1, { area_code: '305', city: 'Miami', state: 'FL', postal_code: '33131', timezone: 'US/Eastern' }],
  [1, { area_code: '206', city: 'Seattle', state: 'WA', postal_code: '98101', timezone: 'US/Pacific' }],
];

/** Models, each with a MAC prefix of its maker's. */
export const deskPhones = [
  { model: 'T54W', prefix: '805EC0' },
  { model: 'T46U', prefix: '805EC0' },
  { model: 'T43U', prefix: '249AD8' },
  { model: 'VVX250', prefix: '0004F2' },
  { model: 'VVX450', prefix: '0004F2' },
  { model: 'GXP2135', prefix: 'C074AD' },
  { model: 'GXP2170', prefix: '000B82' },
  { model: 'D717', prefix: '000413' },
  { model: 'SPA504G', prefix: '000E08' },
];

export const adapters = [
  { model: 'HT801', prefix: 'C074AD' },
  { model: 'HT802', prefix: '000B82' },
  { model: 'SPA112', prefix: '000E08' },
];

export const stockComments = [
  'Shelf A',
  'Shelf B',
  'Returned, tested and reset',
  'No power supply',
  'Loaner',
];
