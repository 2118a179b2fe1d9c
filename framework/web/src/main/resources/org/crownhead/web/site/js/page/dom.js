// Builds elements. Text is only ever appended as text, so nothing from a file or a plugin can become markup.

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return setChildren(element, ...children);
}

/** Replaces an element's children by these, which may be lists; those that are false or empty are left out. */
export function setChildren(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child || child === 0) {
      content.append(child);
    }
  }
  element.replaceChildren(content);
  return element;
}

/** Creates an HTML element. An attribute whose value is a function listens to the event of that name. */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function byId(id) {
  return document.getElementById(id);
}
