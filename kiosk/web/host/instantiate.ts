/**
 * Starts the compiled program. The worker gets this function as text, so it uses nothing from outside itself.
 * The program has no files, clock or environment, so each call to the system is answered with "bad file".
 */
export async function instantiate(
  module: WebAssembly.Module,
  host: WebAssembly.ModuleImports,
): Promise<WebAssembly.Exports> {
  const badFile = 8;
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module))
    (imports[from] ??= {})[name] = host[name] ?? (() => (name.startsWith("environ") ? 0 : badFile));
  const { exports } = await WebAssembly.instantiate(module, imports);
  (exports._initialize as () => void)();
  return exports;
}
