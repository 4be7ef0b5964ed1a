// The real module. It is an ES module, which Node can require and Jest's sandbox cannot.
module.exports = globalThis.requireShared('@exodus/bytes/encoding-lite.js');
