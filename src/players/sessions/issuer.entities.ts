import { Check, Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { PlayerEntity } from '../player.entity';

/** The OIDC_ISSUER under which a player got their external id. Another issuer may give that id to someone else. */
@Entity('identity_issuers')
export class IdentityIssuerEntity {
  @PrimaryColumn('uuid', { name: 'player_id' })
  @ForeignKey(() => PlayerEntity, { name: 'identity_issuers_player_id_fkey' })
  playerId!: string;

  @Column('text')
  issuer!: string;
}

/** One row: the issuer of every identity that has none of its own. It is the first that found identities here. */
@Entity('first_issuer')
@Check('first_issuer_has_one_row', 'id')
export class FirstIssuerEntity {
  @PrimaryColumn('boolean')
  id!: true;

  @Column('text')
  issuer!: string;
}
