// The editor until CodeMirror has loaded, and for good when index.html is alone.

/** @type {import("../types.js").CreateEditor} */
export function createPlainEditor(parent, onEdit) {
  const box = Object.assign(document.createElement("textarea"), {
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
  });
  box.oninput = (event) => onEdit(box.value, /^insertFrom/.test(/** @type {InputEvent} */ (event).inputType));
  parent.append(box);

  return {
    open() {},
    show(source) {
      if (box.value !== source) box.value = source;
    },
    configure(_language, label, hint) {
      Object.assign(box, { ariaLabel: label, placeholder: hint });
    },
    decorate() {},
    goTo(number) {
      const lines = box.value.split("\n").slice(0, number);
      const end = lines.join("\n").length;
      box.setSelectionRange(end, end);
      box.focus();
    },
    focus: () => box.focus(),
  };
}
