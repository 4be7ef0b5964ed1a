// Preloaded to make Node.js claim the version in TABA_TEST_NODE.
Object.defineProperty(process.versions, 'node', { value: process.env.TABA_TEST_NODE });
