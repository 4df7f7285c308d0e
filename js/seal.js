// Cuts a bot's Python off from JavaScript, whose memory no page can limit.
//
// WebAssembly can do nothing outside its own memory but call the functions that it imports. Once
// sealed, only those listed here still work, and none of them keeps more than a fixed amount.

const MAX_MEMORY = 512 << 20;
let memoryLimit = MAX_MEMORY;
const PAGE = 1 << 16;
const LONGEST_PATH = 4096;
const MAX_LIBRARIES = 100;
const WRITING = 0o1103; // O_TRUNC, O_CREAT, O_RDWR and O_WRONLY
const LIBRARY_BYTES = 28; // Where Emscripten's `struct dso` points to a library's content.

const names = (text) => text.trim().split(/\s+/);
const ALLOWED = new Set(names(`
  clock_res_get clock_time_get emscripten_date_now emscripten_get_now emscripten_get_now_res
  _gmtime_js _localtime_js _mktime_js _timegm_js _tzset_js strptime random_get
  emscripten_resize_heap emscripten_get_heap_max
  __syscall_openat __syscall_fcntl64 __syscall_ioctl __syscall_getcwd __syscall_getdents64
  __syscall_stat64 __syscall_lstat64 __syscall_fstat64 __syscall_newfstatat __syscall_faccessat
  __syscall_readlinkat fd_close fd_fdstat_get fd_pread fd_read fd_seek fd_write _dlsym_js
  _Py_CheckEmscriptenSignals_Helper _PyEM_TrampolineCall_JS Jsv_GetError_import JsvError_Check
  _hiwire_deduplicate_delete pyproxy_Check destroy_proxy can_run_sync_js
`));

export class SealError extends Error {}

/** Call this before Pyodide starts. It returns the function that seals it. */
export function prepareSeal() {
  let standIn = null; // Once sealed, it is called in place of each import that is not allowed.
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (response, imports) => {
    // They are changed in place, since a library that is linked later draws on the same object.
    // Two names for one function must stay one function, or a snapshot's function table is wrong.
    const { env } = imports;
    const gates = new Map([...ALLOWED].map((name) => [env[name], env[name]]));
    for (const [name, real] of Object.entries(env)) {
      if (typeof real !== "function") continue;
      const gate = (...values) => (standIn ? standIn(name, real, values) : real(...values));
      if (!gates.has(real)) gates.set(real, Object.assign(gate, real));
      env[name] = gates.get(real);
    }
    return instantiateStreaming(response, imports);
  };
  return (pyodide) => {
    limitMemory();
    limitPaths(pyodide);
    forbidWriting(pyodide);
    standIn = makeStandIn(pyodide);
  };
}

function makeStandIn({ _module, ERRNO_CODES }) {
  let libraries = 0;
  return (name, real, values) => {
    if (name.startsWith("__syscall_")) return -ERRNO_CODES.EPERM;
    if (name !== "_dlopen_js" || ++libraries > MAX_LIBRARIES) throw new SealError(name);
    // The engine is linked on first use. With no content given, it is read from our own files.
    _module.HEAPU32[(values[0] + LIBRARY_BYTES) >>> 2] = 0;
    return real(...values);
  };
}

/** The limit is never raised again. */
export function lowerMemoryLimit(megabytes) {
  if (megabytes) memoryLimit = Math.min(memoryLimit, megabytes << 20);
}

/** Past this limit Python raises MemoryError, where the browser would close the whole tab. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE > memoryLimit) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** A path is the only text that still crosses, and Emscripten would split one of any length. */
function limitPaths({ FS, ERRNO_CODES }) {
  const { decode } = TextDecoder.prototype;
  TextDecoder.prototype.decode = function (bytes) {
    if (bytes.length > LONGEST_PATH) throw new FS.ErrnoError(ERRNO_CODES.ENAMETOOLONG);
    return decode.call(this, bytes);
  };
}

/** Files are kept in JavaScript's memory, and so is an unfinished line of standard output. */
function forbidWriting(pyodide) {
  const { FS, ERRNO_CODES } = pyodide;
  const discard = { write: (bytes) => bytes.length };
  pyodide.setStdout(discard);
  pyodide.setStderr(discard);
  const { open } = FS;
  FS.open = (path, flags, mode) => {
    if (flags & WRITING) throw new FS.ErrnoError(ERRNO_CODES.EROFS);
    return open(path, flags, mode);
  };
}
