import { TextField } from '../../platform/http/fields';

/** Which languages there are depends on the server, so `Languages.find` checks the value. */
export const LangField = (): PropertyDecorator =>
  TextField(35, {
    description:
      'The language of the text for players: `en` (the default), `fr`, `ar`, or another from `GET /v1/languages`. `fr-CA` falls back to `fr`.',
  });

export class MessagesQuery {
  @LangField()
  lang?: string;

  @TextField(100, { description: 'Only the messages whose keys start with this, such as `element.`.' })
  prefix?: string;
}
