import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { type Static, Type } from '@sinclair/typebox';
import { DIRECTIONS } from '../../engine/core/language';
import { type Page, pageOfList, PageQuery, pageSchema } from '../../platform/http/page';
import { Route } from '../../platform/routing/route';
import { object, oneOf, text } from '../../platform/schema/shorthands';
import { Languages } from './languages';
import { MessagesQuery } from './languages.dto';

const languageSchema = object(
  {
    id: text('What to send as `lang`.'),
    name: text('Its name for itself.'),
    direction: oneOf(DIRECTIONS, { description: "As in HTML's `dir`." }),
  },
  { title: 'Language' },
);

const messageSchema = object(
  {
    key: text(),
    text: text('An ICU message.'),
    lang: text('The language to format it in. It is another one where a translation is missing.'),
  },
  { title: 'Message' },
);

const messagesSchema = object(
  { language: languageSchema, messages: Type.Array(messageSchema) },
  { title: 'Messages' },
);

@ApiTags('Rulesets')
@Controller('v1/languages')
export class LanguagesController {
  constructor(private readonly languages: Languages) {}

  @Route('GET', '', {
    id: 'listLanguages',
    summary: 'List the languages that players can read',
    description: 'Rulesets, frames and pictures take one as `?lang=`. `Accept-Language` changes nothing.',
    auth: 'open',
    answer: { description: 'English first.', schema: pageSchema('LanguagePage', languageSchema) },
  })
  list(@Query() query: PageQuery): Page<Static<typeof languageSchema>> {
    const languages = this.languages.all.map(({ id, name, direction }) => ({ id, name, direction }));
    return pageOfList(languages, query, ({ id }) => `language ${id}`);
  }

  @Route('GET', 'messages', {
    id: 'getMessages',
    summary: "Read a language's messages",
    description:
      "`<taba-game>` and `/play` take their words from here, so an operator's own languages reach them too.",
    auth: 'open',
    answer: {
      description: 'The language, and its messages before any values are put in.',
      schema: messagesSchema,
    },
  })
  messages(@Query() { lang, prefix = '' }: MessagesQuery): Static<typeof messagesSchema> {
    const { id, name, direction, messages } = this.languages.find(lang);
    return {
      language: { id, name, direction },
      messages: [...messages]
        .filter(([key]) => key.startsWith(prefix))
        .map(([key, { source, locale }]) => ({ key, text: source, lang: locale })),
    };
  }
}
