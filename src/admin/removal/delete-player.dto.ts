import { EnumField } from '../../platform/http/fields';

export class DeletePlayerQuery {
  @EnumField(['keep', 'remove'], {
    description:
      "`keep`, the default, leaves the player's games in place. `remove` also removes their imports, and the games that they created in which no other person took a seat. In their other games it clears the metadata that they wrote.",
  })
  games?: 'keep' | 'remove';
}
