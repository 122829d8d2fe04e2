import { zipSync } from 'fflate';

const main = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';
const related = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const relationships = (items: string[][]) =>
  `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items
    .map(([id, type, target]) => `<Relationship Id="${id}" Type="${related}/${type}" Target="${target}"/>`)
    .join('')}</Relationships>`;

export const textCell = (at: string, text: string) =>
  `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;

/** A row for each text, in column A. */
export const column = (...texts: string[]) =>
  texts.map((text, index) => `<row r="${index + 1}">${textCell(`A${index + 1}`, text)}</row>`).join('');

/** A workbook from the XML of each sheet's rows, for what no library would write. */
export function rawWorkbook(sheets: string[], { strings = '', styles = '', settings = '', after = '' } = {}) {
  const tabs = sheets.map((_, at) => `<sheet name="Tab ${at + 1}" sheetId="${at + 1}" r:id="r${at}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns="${main}" xmlns:r="${related}">${settings}<sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relationships([
      ...sheets.map((_, at) => [`r${at}`, 'worksheet', `worksheets/sheet${at + 1}.xml`]),
      ['texts', 'sharedStrings', 'sharedStrings.xml'],
      ['looks', 'styles', 'styles.xml'],
    ]),
    'xl/sharedStrings.xml': `<sst xmlns="${main}">${strings}</sst>`,
    'xl/styles.xml': `<styleSheet xmlns="${main}">${styles}</styleSheet>`,
    ...Object.fromEntries(
      sheets.map((rows, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet xmlns="${main}"><dimension ref="A1:XFD1048576"/><sheetData>${rows}</sheetData>${after}</worksheet>`,
      ]),
    ),
  };
  const encoded = Object.entries(parts).map(([path, xml]) => [path, new TextEncoder().encode(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(encoded)));
}

/** About a kilobyte, with a value in the last cell that a sheet has. */
export const farCornerWorkbook = () =>
  rawWorkbook([`${column('number', '5125550142')}<row r="1048576">${textCell('XFD1048576', 'x')}</row>`]);
