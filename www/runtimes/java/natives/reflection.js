// Enough reflection for enums, collections and the recorder: classes, and reading fields.

/** @import { JavaClass } from "../vm/classes.js" */
/** @import { Machine } from "../vm/machine.js" */
/** @import { Field, JavaObject, Natives } from "../vm/types.js" */
import { newArray } from "../vm/arrays.js";
import { ACCESS } from "../vm/class-file.js";
import { badgeOf, isStatic } from "../vm/classes.js";
import { dotted } from "../vm/descriptors.js";
import { lack, raise } from "../vm/errors.js";
import { fromJava, toJava } from "../vm/strings.js";
import { no, nothing } from "./common.js";

/** A bit of a class file's flags that is no modifier. */
const SUPER = 0x20;

/** @type {(mirror: JavaObject) => JavaClass} */
const classOf = (mirror) => mirror.$mirrors;

/**
 * @param {Machine} vm
 * @param {Field} field
 */
const reflect = (vm, field) =>
  Object.assign(vm.allocate("java/lang/reflect/Field"), {
    $field: field,
    clazz: vm.mirror(field.owner),
    name: vm.intern(field.name),
    modifiers: field.access,
    type: vm.mirror(vm.findType(field.descriptor) ?? vm.load("java/lang/Object")),
  });

/** @type {(vm: Machine, fields: Field[]) => JavaObject} */
const reflectAll = (vm, fields) =>
  vm.arrayOf(
    "[Ljava/lang/reflect/Field;",
    fields.map((field) => reflect(vm, field)),
  );

/** @type {(vm: Machine, classes: JavaClass[]) => JavaObject} */
const mirrors = (vm, classes) =>
  vm.arrayOf(
    "[Ljava/lang/Class;",
    classes.map((each) => vm.mirror(each)),
  );

/** @type {(vm: Machine) => Natives} */
export function reflection(vm) {
  /** @type {Map<string, JavaObject>} */
  const standIns = new Map();
  /** @param {string} className Of an object that is only ever compared. */
  const standIn = (className) => {
    if (!standIns.has(className)) standIns.set(className, new (vm.load(className).link())());
    return standIns.get(className);
  };

  /** @type {Record<string, (self: JavaClass, other: JavaObject) => unknown>} */
  const ofClass = {
    getName: ({ name }) => vm.intern(dotted(name)),
    getSimpleName: ({ simpleName }) => toJava(vm, simpleName),
    getCanonicalName: ({ name }) => toJava(vm, dotted(name).replaceAll("$", ".")),
    getModifiers: ({ access }) => access & ~SUPER,
    isArray: ({ element }) => Number(element !== undefined),
    isPrimitive: ({ primitive }) => Number(primitive !== undefined),
    isInterface: ({ isInterface }) => Number(isInterface),
    isInstance: (self, object) => Number(object?.$class.isSubtypeOf(self) ?? false),
    isAssignableFrom: (self, other) => Number(classOf(other).isSubtypeOf(self)),
    getSuperclass: ({ parent, isInterface }) => (parent && !isInterface ? vm.mirror(parent) : null),
    getInterfaces0: ({ interfaces }) => mirrors(vm, interfaces),
    getEnumConstantsShared: ({ name }) => vm.call(name, `values()[L${name};`),
    getClassLoader: ({ isOwn }) => (isOwn ? standIn("java/lang/ClassLoader") : null),
    getModule: () => standIn("java/lang/Module"),
    getDeclaredFields: ({ fields }) => reflectAll(vm, fields),
    getFields: ({ supertypes }) =>
      reflectAll(
        vm,
        [...supertypes].flatMap(({ fields }) => fields.filter(({ access }) => access & ACCESS.public)),
      ),
    getDeclaredField({ fields }, wanted) {
      const field = fields.find(({ name }) => name === fromJava(wanted));
      return field ? reflect(vm, field) : raise(vm, "java/lang/NoSuchFieldException", fromJava(wanted));
    },
  };

  /** @type {Natives[string]} */
  const classNatives = {
    getPrimitiveClass: (wanted) =>
      vm.mirror(
        Object.values(vm.primitives).find(({ name }) => name === fromJava(wanted)) ?? lack(fromJava(wanted)),
      ),
    forName0: (name) => vm.mirror(vm.ready(fromJava(name).replaceAll(".", "/"))),
    desiredAssertionStatus: no,
    isHidden: no,
  };
  for (const [name, body] of Object.entries(ofClass)) {
    classNatives[name] = function (other) {
      return body(classOf(this), other);
    };
  }

  return {
    "java/lang/Class": classNatives,
    "java/lang/reflect/AccessibleObject": { "<clinit>": nothing },
    "java/lang/reflect/Field": {
      setAccessible: nothing,
      get(object) {
        const { $field: field } = this;
        return vm.box(
          (isStatic(field) ? vm.initialize(field.owner).statics : object)[field.key],
          field.descriptor,
        );
      },
    },
    "java/lang/reflect/Array": {
      newArray(mirror, length) {
        const element = classOf(mirror);
        element.arrayClass ??= vm.load(`[${element.descriptor}`);
        return newArray(vm, element.arrayClass, length);
      },
      getLength: ({ $items }) => $items.length,
      get: ({ $items, $class }, index) => vm.box($items[index], $class.element.descriptor),
    },
    "jdk/internal/reflect/Reflection": {
      "<clinit>": nothing,
      getCallerClass: () => vm.mirror(vm.load("java/lang/Object")),
    },
    // A crowded bucket becomes a tree, and the library would read generic signatures to learn this.
    "java/util/HashMap": {
      comparableClassFor(key) {
        const { methods, descriptor } = key.$class;
        const comparesToItself =
          key[badgeOf("java/lang/Comparable")] && methods.has(`compareTo(${descriptor})I`);
        return comparesToItself ? vm.mirror(key.$class) : null;
      },
    },
  };
}
