import { NestFactory } from '@nestjs/core';
import { AppModule } from '../app.module';
import { createDocument, toYaml } from './document';

// Prints openapi.yaml. A preview builds no provider, so it needs no database.
void NestFactory.create(AppModule.using(), { preview: true, logger: ['error'] }).then((app) =>
  process.stdout.write(toYaml(createDocument(app))),
);
