import { BoolField, IntField, MAX_INT32 } from '../../platform/http/fields';
import { PageQuery } from '../../platform/http/page';
import { InviteField } from '../../games/games.dto';
import { LangField } from '../../rulesets/languages/languages.dto';

export const FramesField = (): PropertyDecorator =>
  BoolField({
    description: 'If true, the answer also has `frames`, with a frame for each entry in `moves`.',
  });

export class ListFramesQuery extends PageQuery {
  @IntField(0, MAX_INT32, {
    description: 'Begin with the frame after this `seq`. By default, the list begins with frame 0.',
  })
  after?: number;

  @InviteField()
  invite?: string;

  @LangField()
  lang?: string;
}
