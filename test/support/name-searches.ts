/** Each search, with the names that it must find, in their order. Locales disagree about many of them. */
export const SEARCHES = [
  ['ZU', ['Zu Ann', 'zu-li', 'ZUAN', 'zub', 'Zuz', 'Zuäl']],
  ['zUa', ['ZUAN']],
  ['иВа', ['Иван', 'ИВАНОВА']],
  ['ΟΔΥΣ', ['Οδυσσέας']],
  ['οδυσσέασ', ['Οδυσσέας']],
  ['ليل', ['ليلى']],
  ['山', ['山田']],
  ['🦊', ['🦊 Fox']],
  ['STRASS', ['Straße']],
  ['i', ['IRIS', 'İsmail', 'ışık']],
  ['IŞ', ['ışık']],
  ['e\u0301M', ['E\u0301mile', 'Émilie']],
  ['emi', ['Emil']],
  ['wide', ['Ｗｉｄｅ']],
  ['hid', ['\u200bHid\u00adden']],
  ['%', ['%off']],
  ['_', ['_x']],
  ['q_', ['q_1']],
  ['q\\', ['q\\1']],
  ['q', ['q\\1', 'q_1', 'qa1']],
  ["'; --", ["'; -- :end"]],
  ['ﷺ', ['ﷺ'.repeat(49), 'ﷺ'.repeat(50)]],
  ['uan', []],
];

export const NAMES = [...new Set(SEARCHES.flatMap(([, names]) => names))];

/** Makes every search a page of one name at a time, and gives the results in the form of `SEARCHES`. */
export async function searchAll(client) {
  const results = [];
  for (const [text] of SEARCHES) {
    const found = await client.all(`/v1/players?q=${encodeURIComponent(text)}`, 1);
    results.push([text, found.map(({ name }) => name)]);
  }
  return results;
}
