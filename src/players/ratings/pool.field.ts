import { PatternField } from '../../platform/http/fields';

const POOL_NAME = /^[A-Za-z0-9_.:-]{1,64}$/;

export const PoolField = (description: string): PropertyDecorator =>
  PatternField(POOL_NAME, '1 to 64 of the letters A to Z and a to z, digits, and - _ . :', { description });
