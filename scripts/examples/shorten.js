// Ways to cut a long answer down, for a request's `shorten`.

/** Keeps the first items of each list of objects, at any depth. */
const firstItems = (count) => (body) =>
  JSON.parse(JSON.stringify(body), (_key, value) =>
    Array.isArray(value) && typeof value[0] === 'object' ? value.slice(0, count) : value,
  );

/** Keeps a picture's opening tag and its title. */
const svgOutline = (svg) => `${/^.*?<\/title>/s.exec(svg)[0]}\n<!-- ... -->\n</svg>`;

module.exports = { firstItems, svgOutline };
