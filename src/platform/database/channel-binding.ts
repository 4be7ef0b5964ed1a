import type { Connection } from 'pg';

/**
 * Enforces `channel_binding=require`: the server must prove that it knows the password, and that it is the other end
 * of this TLS connection. `pg` can bind a channel, but does not insist, and would send the password to whoever asks.
 *
 * Call it before connecting, so that these listeners run before those of `pg`.
 */
export function requireChannelBinding(connection: Connection, isEncrypted: boolean): void {
  const refuse = (reason: string): void => {
    connection.emit('error', new Error(`channel_binding=require, but ${reason}`));
    connection.stream.destroy();
  };
  let hasProved = false;
  connection
    .on('authenticationCleartextPassword', () => refuse('the server asks for the password in clear'))
    .on('authenticationMD5Password', () => refuse('the server asks for an MD5 password'))
    .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
      if (!isEncrypted) refuse('the connection has no TLS');
      else if (!mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse('the server does not offer it');
    })
    // `pg` checks the proof in this message, and fails the connection if it is wrong.
    .on('authenticationSASLFinal', () => (hasProved = true))
    .prependOnceListener('readyForQuery', () => {
      if (!hasProved) refuse('the server let us in without it');
    });
}
