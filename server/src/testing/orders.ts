import { PDFDocument } from '@cantoo/pdf-lib';
import type { NewDeviceOrder } from '../devices/orders/schemas';
import type { Filing, NewPortOrder } from '../numbers/porting/schemas';
import type { Client } from './client';
import { street } from './fixtures';
import type { TestPartner } from './testServer';

let serial = 1000;

/** A calendar date, in UTC. */
export function inDays(days: number): string {
  return new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);
}

/** For a number that no other order has. */
export function newPortIn(details: Partial<NewPortOrder> = {}): NewPortOrder {
  return {
    direction: 'in',
    numbers: [`1406555${serial++}`],
    carrier: 'Old Bell',
    account_number: 'A-17',
    account_pin: 'pin-4821',
    service_address: '1 Main St, Helena, MT 59601',
    requested_date: inDays(0),
    ...details,
  };
}

export const filing: Filing = {
  account_holder: 'Núñez Dental',
  authorized_person: 'Ada Núñez',
  billing_number: '(406) 555-0100',
  remaining_number: null,
  address: street,
};

export async function pdfOf(pages = 1): Promise<Buffer> {
  const pdf = await PDFDocument.create();
  for (let page = 0; page < pages; page++) pdf.addPage();
  return Buffer.from(await pdf.save({ addDefaultPage: false }));
}

export async function uploadDocuments(staff: Client, orderId: string) {
  const documents = { authorization: await pdfOf(1), bill: await pdfOf(2) };
  for (const [kind, file] of Object.entries(documents))
    await staff.put(`/v2/port_orders/${orderId}/${kind}`, file);
  return documents;
}

export async function newDeviceOrder({ staff }: TestPartner, quantities = [1]): Promise<NewDeviceOrder> {
  const { data } = await staff.get('/v2/device_models');
  return {
    items: quantities.map((quantity, index) => ({ model_id: data[index].id, quantity })),
    shipping_address: '1 Main St, Helena, MT 59601',
  };
}

export const newVideo = { kind: 'video', title: 'Your first line', url: 'https://videos.example/first-line' };
