// The custom element. It holds the attributes and properties, and draws `App` from them into its shadow root.
import { h, render } from 'preact';
import type { Taba, Table } from 'taba-client';
import { ignoreSecondPresses } from '../common/second-press';
import { App } from './app';
import { focusIn, keepFocus } from './focus';
import type { Host } from './host';
import type { TabaGameElement } from './public';

/** element.css, which the build puts here. */
declare const STYLES: string;

const ATTRIBUTES = ['server', 'ruleset', 'against', 'options', 'game', 'invite', 'replay', 'at', 'pace'];
const PROPERTIES = ['token', 'client', 'betterMoves'];

/** The text of the attribute that a property's value stands for, or null for no attribute. */
function attributeFor(name: string, value: unknown): string | null {
  if (value === undefined || value === null || value === false) return null;
  if (name === 'replay') return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Does nothing where there is no DOM, or if another copy of this module has defined the element. */
export function defineTabaGame(defaultServer?: string): void {
  if (typeof customElements === 'undefined' || customElements.get('taba-game')) return;

  // A strict Content-Security-Policy refuses a <style>, but allows a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);

  class TabaGame extends HTMLElement implements TabaGameElement {
    static readonly observedAttributes = [...ATTRIBUTES, 'id', 'lang', 'guest-name'];

    static {
      for (const name of ATTRIBUTES)
        Object.defineProperty(this.prototype, name, {
          get(this: TabaGame) {
            return name === 'replay' ? this.hasAttribute(name) : (this.getAttribute(name) ?? undefined);
          },
          set(this: TabaGame, value: unknown) {
            const text = attributeFor(name, value);
            if (text === null) this.removeAttribute(name);
            else this.setAttribute(name, text);
          },
        });
      for (const name of PROPERTIES)
        Object.defineProperty(this.prototype, name, {
          get(this: TabaGame) {
            return this.#values[name];
          },
          set(this: TabaGame, value: unknown) {
            this.#values[name] = value ?? undefined;
            this.#update();
          },
        });
    }

    declare client?: Taba;
    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #values: Record<string, unknown> = {};
    readonly #host: Host = { element: this, defaultServer };
    #isUpdateDue = false;
    #stopObserving?: () => void;

    get table(): Table | undefined {
      return this.#host.shown?.table;
    }

    seek(seq: number): void {
      this.#host.shown?.seek(seq);
    }

    override focus(options?: FocusOptions): void {
      focusIn(this.#root, options);
    }

    connectedCallback(): void {
      this.#root.adoptedStyleSheets = [sheet];
      // A property that was set before the element was defined hides the accessor of that name.
      for (const name of [...ATTRIBUTES, ...PROPERTIES].filter((each) => Object.hasOwn(this, each))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#update();
    }

    disconnectedCallback(): void {
      this.#update();
    }

    attributeChangedCallback(): void {
      this.#update();
    }

    /** Waits for the caller's code to finish, so that several changes are one, and a move in the DOM is no removal. */
    #update(): void {
      if (this.#isUpdateDue) return;
      this.#isUpdateDue = true;
      queueMicrotask(() => {
        this.#isUpdateDue = false;
        if (!this.isConnected) this.#stopObserving?.();
        this.#stopObserving = this.isConnected ? (this.#stopObserving ?? this.#observe()) : undefined;
        render(this.isConnected ? h(App, { host: this.#host }) : null, this.#root);
      });
    }

    #observe(): () => void {
      const pageLanguage = new MutationObserver(() => this.#update());
      pageLanguage.observe(document, { subtree: true, attributeFilter: ['lang'] });
      const stops = [keepFocus(this.#root), ignoreSecondPresses(this.#root)];
      return () => {
        pageLanguage.disconnect();
        for (const stop of stops) stop();
      };
    }
  }

  customElements.define('taba-game', TabaGame);
}
