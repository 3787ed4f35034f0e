// The names that the page's scripts share, for the type checker.

/** Stands for a JavaScript value on the Rust side. */
type Handle = number;

// These come from miniquad's gl.js.
declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const importObject: { env: Record<string, Function> };
declare const plugins: unknown[];
declare function register_plugins(plugins: unknown[]): void;
declare function into_sapp_keycode(code: string): number;
declare let wasm_memory: WebAssembly.Memory;
declare let wasm_exports: Record<string, (...values: number[]) => number | undefined>;

// These come from sapp_jsutils.js. Only strings come out, but bytes also go in.
declare function js_object(value: string | Uint8Array | undefined): Handle;
declare function get_js_object(handle: Handle): string;
declare function consume_js_object(handle: Handle): string;

// These come from quad-snd's audio.js.
declare let audio_context: AudioContext | undefined;
declare const sounds: Map<number, AudioBuffer>;

// These come from game.js and languages.js, which scripts/bundle.mjs writes.
declare const PACKED_GAME: string;
declare const WORDS: Record<string, Record<string, string>>;

/** What the Android app puts into its WebView. */
interface ShellHost {
  copy(text: string): void;
  paste(): string;
  share(text: string): void;
  sharePicture(base64Png: string, text: string): void;
  saveFile(name: string, text: string): void;
  vibrate(milliseconds: number): void;
  keepScreenOn?(wanted: boolean): void;
  textPercent?(): number;
  leave(): void;
  mirror(key: string, text: string): boolean;
  mirrored(key: string): string | null;
}

interface Window {
  "xz-decompress": { XzReadableStream: new (packed: ReadableStream) => ReadableStream };
  roguecraftHost?: ShellHost;
  roguecraftShell: { pause(): void; resume(): void; back(): void };
  roguecraft: { state(): object | null; verify(replay: string): object; show(part: string): void };
}

// These are for worker.js. TypeScript's own library for workers can't be loaded beside the DOM's.
declare const RELEASE: string;
declare const FILES: string[];

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

interface WorkerScope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate" | "fetch", listener: (event: WorkerEvent) => void): void;
}
