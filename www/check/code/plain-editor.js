// The editor until CodeMirror has loaded, and for good when index.html is alone.

/** @type {import("../types.js").CreateEditor} */
export function createPlainEditor(parent, onChange) {
  const box = Object.assign(document.createElement("textarea"), {
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
  });
  box.oninput = () => onChange(box.value);
  parent.append(box);
  let marked = 1;

  return {
    open(source) {
      box.value = source;
    },
    replace(source) {
      box.value = source;
      onChange(box.value);
    },
    configure(_language, label, hint) {
      Object.assign(box, { ariaLabel: label, placeholder: hint });
    },
    mark(number) {
      marked = number ?? 1;
    },
    goTo(number = marked) {
      const lines = box.value.split("\n").slice(0, number);
      const end = lines.join("\n").length;
      box.setSelectionRange(end - lines[lines.length - 1].length, end);
      box.focus();
    },
    focus: () => box.focus(),
  };
}
