/** Writes JSON Schema much as TypeScript writes types, which takes a fraction of the room. Prose is left out. */

const WIDTH = 110;
const SHORTEST_SHARED = 60;

export const indented = (text) => text.replace(/^/gm, '  ');

function bracketed(open, items, close) {
  const line = `${open}${items.join(', ')}${close}`;
  return line.length <= WIDTH && !line.includes('\n')
    ? line
    : [open, ...items.map(indented), close].join('\n');
}

/** What tells a schema from the others of its union: the first field with one value, such as a command's `do`. */
function tagOf({ properties = {} }) {
  return Object.values(properties)
    .map((field) => field.const ?? (field.enum?.length === 1 ? field.enum[0] : undefined))
    .find(Boolean);
}

/** Bounds, on a number or a length, read `1..60`. A format stands for its pattern, which is long and is Zod's. */
function notesOn({ minimum, minLength, minItems, maximum, maxLength, maxItems, pattern, format, ...others }) {
  const bounds = [minimum ?? minLength ?? minItems, maximum ?? maxLength ?? maxItems]
    .map((bound) => (Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : ''))
    .join('..');
  return [
    bounds !== '..' && bounds,
    format ?? (pattern && `/${pattern}/`),
    ...Object.entries(others).map(([name, value]) => `${name}=${JSON.stringify(value)}`),
  ].filter(Boolean);
}

/** Gives a function that outlines schemas. A long one is written once, and named by that place when it comes again. */
export function outliner() {
  const firstPlaces = new Map();

  function outline(schema, place) {
    if (typeof schema === 'boolean') return schema ? 'any' : 'never';
    const key = JSON.stringify(schema, (name, value) =>
      name === 'description' && typeof value === 'string' ? undefined : value,
    );
    if (firstPlaces.has(key)) return `<${firstPlaces.get(key)}>`;
    const text = spelledOut(schema, place);
    if (text.length > Math.max(SHORTEST_SHARED, place.length)) firstPlaces.set(key, place);
    return text;
  }

  function spelledOut(schema, place) {
    const {
      type = 'any',
      properties,
      required = [],
      additionalProperties,
      items,
      prefixItems,
      ...rest
    } = schema;
    const { oneOf, anyOf, allOf, enum: values, const: value, description, $schema, ...limits } = rest;
    const members = (name, list) =>
      bracketed(
        `${name}(`,
        list.map((one) => outline(one, tagOf(one) ?? place)),
        ')',
      );
    const fields = () => [
      ...Object.entries(properties ?? {}).map(
        ([name, field]) =>
          `${name}${required.includes(name) ? '' : '?'}: ${outline(field, `${place}.${name}`)}`,
      ),
      ...(additionalProperties === false
        ? []
        : [`...${outline(additionalProperties ?? true, `${place}.*`)}`]),
    ];

    let shape = [type].flat().join(' | ');
    if (oneOf ?? anyOf) shape = members('either', oneOf ?? anyOf);
    else if (allOf) shape = members('all', allOf);
    else if (values ?? value !== undefined)
      shape = (values ?? [value]).map((one) => JSON.stringify(one)).join(' | ');
    else if (type === 'object') shape = bracketed('{', fields(), '}');
    else if (prefixItems) shape = members('tuple', prefixItems);
    else if (items !== undefined) shape = bracketed('[', [outline(items, place)], ']');

    return [shape, ...notesOn(limits)].join(' ');
  }

  return outline;
}
