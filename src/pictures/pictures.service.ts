import { Injectable } from '@nestjs/common';
import { hasTag, tagOf } from '../platform/http/etag';
import { drawingOf } from './png/drawing';
import { PngRenderer } from './png/png-renderer';
import type { ApiRequest } from '../platform/routing/request';
import { boardSvg } from './boards/board-svg';
import type { Scene } from './boards/scene';

@Injectable()
export class BoardPngs {
  constructor(private readonly renderer: PngRenderer) {}

  /**
   * The ETag comes from what is to be drawn, so nothing is drawn for a request that has it already. Call this outside
   * a slot of the scheduler, since it may wait long.
   */
  async draw(scene: Scene, width: number, request: ApiRequest): Promise<{ png: Buffer; tag: string }> {
    const drawing = drawingOf(width, (typeset) => boardSvg(scene, typeset));
    const tag = tagOf(JSON.stringify(drawing));
    if (hasTag(request, tag)) return { png: Buffer.alloc(0), tag };
    return { png: await this.renderer.render(drawing, request.requester), tag };
  }
}
