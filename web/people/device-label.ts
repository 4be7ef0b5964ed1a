import { api, dataOf, readPages } from '../api/client';
import type { Device } from '../api/types';

/** In the order to test them in, because a browser also names those that it descends from. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  'Samsung Internet': /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrom|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  ChromeOS: /CrOS/,
  Mac: /Mac/,
  Linux: /Linux/,
};

export async function readDevices(): Promise<Device[]> {
  const { items } = await readPages((cursor) =>
    dataOf(api.GET('/v1/players/me/tokens', { params: { query: { cursor } } })),
  );
  return items;
}

export const isLink = ({ replaceBy }: Device): boolean => replaceBy !== null;

export const isLastAmong = (devices: Device[]): boolean =>
  devices.every((each) => each.current || isLink(each));

/** Labels this browser's token, as in "Firefox · Android", unless someone has labelled it already. */
export async function labelThisDevice(devices: Device[]): Promise<Device[]> {
  const label = [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? [])
    .join(' · ');
  const mine = devices.find(({ current }) => current);
  if (!label || mine?.label !== null) return devices;
  await api.PATCH('/v1/players/me/tokens/{id}', { params: { path: { id: mine.id } }, body: { label } });
  return devices.map((device) => (device === mine ? { ...mine, label } : device));
}
