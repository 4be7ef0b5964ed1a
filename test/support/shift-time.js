// Preloaded into a server to start it in the future.
const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.TABA_TEST_SHIFT_MS);
