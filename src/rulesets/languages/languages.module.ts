import { type DynamicModule, Module } from '@nestjs/common';
import { Languages } from './languages';
import { LanguagesController } from './languages.controller';

@Module({ controllers: [LanguagesController] })
export class LanguagesModule {
  /** Reads the operator's files before Nest starts, so that a fault in one can be told in one line. */
  static from(folder?: string): DynamicModule {
    const providers = [{ provide: Languages, useValue: new Languages(folder) }];
    return { module: LanguagesModule, global: true, providers, exports: providers };
  }
}
