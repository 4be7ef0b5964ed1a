import type { Schemas } from 'taba-client';

export type { CreateGameRequest, Frame, Game, MatchmakingRequest, Player, Ruleset } from 'taba-client';
export { isLive } from 'taba-client';

export type Seat = Schemas['Seat'];
export type Motion = Schemas['Motion'];
export type Choice = Schemas['FrameChoice'];
export type Device = Schemas['TokenInfo'];
export type BlockedPlayer = Schemas['BlockedPlayer'];
export type Board = Schemas['Board'];
export type Space = Schemas['Space'];
export type Yard = Schemas['Yard'];
export type Color = Schemas['Color'];
export type Analysis = Schemas['Analysis'];
export type Review = Schemas['Review'];
export type GameRecord = Schemas['GameRecord'];
