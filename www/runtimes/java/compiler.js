// Runs javac, on a machine of its own.

/** @import { Rejection } from "../types.js" */
/** @import { Machine } from "./vm/machine.js" */
/** @import { ClassFiles, JavaObject } from "./vm/types.js" */
import { boot } from "./boot.js";
import { nothing } from "./natives/common.js";
import { ACCESS, ClassFile } from "./vm/class-file.js";
import { fromJava, toJava } from "./vm/strings.js";

/** @typedef {{ classes: ClassFiles, mainClass: string }} Compiled */

export const MAIN = "main([Ljava/lang/String;)V";
const NO_MAIN = "error: no class has the method public static void main(String[] args)";

/** @param {string} className */
const packageOf = (className) => className.slice(0, className.lastIndexOf("/"));

/** @param {ClassFiles} classes */
function mainClassOf(classes) {
  const wanted = ACCESS.public | ACCESS.static;
  const names = [...classes.values()]
    .map((bytes) => new ClassFile(bytes))
    .filter(({ methods }) =>
      methods.some((m) => m.name + m.descriptor === MAIN && (m.access & wanted) === wanted),
    )
    .map(({ name }) => name);
  return names.find((name) => /(^|\/)Main$/.test(name)) ?? names.sort()[0];
}

/**
 * Has javac read one flat class path, as it did before modules, and yet take the language of 17.
 * @param {Machine} vm
 */
function turnOffModules(vm) {
  const Source = "com/sun/tools/javac/code/Source";
  vm.ready(`${Source}$Feature`).statics.MODULES.maxLevel = vm.ready(Source).statics.JDK8;
}

/**
 * @param {ClassFiles} library
 * @param {ClassFiles} javac
 * @param {ClassFiles} signatures Of the rest of the JDK, without code. With them an import that is never used
 *   compiles, and each error is one that the JDK gives too.
 */
export function openCompiler(library, javac, signatures) {
  const { vm } = boot(new Map([...library, ...javac]));
  // What a program may name. With no modules, nothing else hides the library's insides.
  const ofJava = [...library.keys()].filter((name) => name.startsWith("java/"));
  const visible = [...new Set([...ofJava, ...signatures.keys()])];
  /** @type {ClassFiles} */
  let classes = new Map();
  /** @param {JavaObject} name */
  const bytesOf = (name) => library.get(fromJava(name)) ?? signatures.get(fromJava(name)) ?? [];
  vm.provide({
    "page/Compiler": {
      classesIn(name) {
        const wanted = fromJava(name);
        const found = visible.filter((each) => packageOf(each) === wanted).map((each) => toJava(vm, each));
        return vm.arrayOf("[Ljava/lang/String;", found);
      },
      read: (name) => vm.arrayOf("[B", new Int8Array(bytesOf(name))),
      write: (name, { $items }) => void classes.set(fromJava(name), new Uint8Array($items)),
    },
    // Each bundle of javac's messages is a class, and English needs no search.
    "java/util/ResourceBundle": {
      "<clinit>": nothing,
      getBundle: (name) => vm.construct(fromJava(name).replaceAll(".", "/")),
    },
    "com/sun/tools/javac/file/PathFileObject": {
      "<clinit>": nothing,
      getSimpleName: () => vm.intern("Main.java"),
    },
  });
  turnOffModules(vm);

  /**
   * @param {string} source
   * @returns {{ program: Compiled } | Rejection}
   */
  return function compile(source) {
    classes = new Map();
    try {
      const errors = vm.call(
        "page/Compiler",
        "compile(Ljava/lang/String;)Ljava/lang/String;",
        toJava(vm, source),
      );
      if (errors) return { output: fromJava(errors) };
    } catch (thrown) {
      // An expression of a thousand terms, say, for which the browser's stack is too short.
      const { $class, message } = /** @type {JavaObject} */ (thrown);
      return { output: `javac: ${$class?.simpleName ?? message}`, unsupported: true };
    }
    const mainClass = mainClassOf(classes);
    return mainClass ? { program: { classes, mainClass } } : { output: NO_MAIN };
  };
}
