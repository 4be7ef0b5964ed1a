import { Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { Static } from '@sinclair/typebox';
import { DIRECTIONS } from '../../engine/core/language';
import { type Page, PageQuery, pageSchema } from '../../platform/http/page';
import { pageOfList } from '../../platform/http/list-page';
import { object, oneOf, text } from '../../schema/shorthands';
import { Route } from '../routing/route';
import { Languages } from './languages';

const languageSchema = object(
  {
    id: text('What to send as `lang`.'),
    name: text('Its name for itself.'),
    direction: oneOf(DIRECTIONS, { description: "As in HTML's `dir`." }),
  },
  { title: 'Language' },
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
}
