// `npm run build` compiles each schema/NAME.schema.json to an export NAME of validators.js.
import type { ValidateFunction } from 'ajv';

declare const validators: Readonly<
  Record<'agent' | 'config' | 'topic' | 'memory-settings' | 'suppressions', ValidateFunction>
>;
export default validators;
