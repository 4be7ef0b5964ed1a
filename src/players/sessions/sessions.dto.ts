import type { Static } from '@sinclair/typebox';
import { TextField } from '../../platform/http/fields';
import { object, time } from '../../platform/schema/shorthands';
import { NameField, playerSchema, tokenText } from '../players.dto';

export class SessionDto {
  @TextField(15_000, {
    required: true,
    description: "An OpenID Connect ID token from the operator's provider.",
  })
  idToken!: string;

  @NameField({
    description:
      "For a new player. By default the token's `name` claim, or `Player` if that is missing or holds an email address.",
  })
  name?: string;
}

export const sessionSchema = object(
  { player: playerSchema, token: tokenText, expiresAt: time() },
  { title: 'Session' },
);
export type Session = Static<typeof sessionSchema>;
