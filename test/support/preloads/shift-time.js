// Preloaded into a server to change its time, by the milliseconds in a file that is read again on SIGUSR2.
// `shiftMs` is time that passes for the process and its database alike. `skewMs` is an error in the system clock alone.
const { readFileSync, writeSync } = require('node:fs');
const { Client } = require('pg');

const read = () => readFileSync(process.env.TABA_TEST_SHIFT_FILE, 'utf8');
let { shiftMs, skewMs } = JSON.parse(read());

const [systemNow, timerNow, { query }] = [Date.now, performance.now.bind(performance), Client.prototype];
Date.now = () => systemNow() + shiftMs + skewMs;
performance.now = () => timerNow() + shiftMs;

// The embedded database takes its time from Date.now. A server's clock is not ours to set.
if (process.env.DATABASE_URL)
  Client.prototype.query = function (text, ...rest) {
    const shifted = `(SELECT clock_timestamp() + interval '${shiftMs} ms' AS now)`;
    return query.call(this, text.replaceAll?.('clock_timestamp()', shifted) ?? text, ...rest);
  };

process.on('SIGUSR2', () => {
  const text = read();
  ({ shiftMs, skewMs } = JSON.parse(text));
  writeSync(2, `shifted ${text}\n`);
});
