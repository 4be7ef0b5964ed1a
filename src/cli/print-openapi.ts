import { writeFileSync } from 'node:fs';
import { NestFactory } from '@nestjs/core';
import { createDocument, toYaml } from '../app/docs/document';
import { AppModule } from '../app.module';

// Writes openapi.yaml to the file named, or prints it. A preview builds no provider, so it needs no database.
void NestFactory.create(AppModule.using(), { preview: true, logger: ['error'] }).then((app) => {
  const [file] = process.argv.slice(2);
  const yaml = toYaml(createDocument(app));
  if (file) writeFileSync(file, yaml);
  else process.stdout.write(yaml);
});
