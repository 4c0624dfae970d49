// A versioned document in the browser's storage. What this version cannot read, it leaves as it is.

/** @template {object} Content */
export class Archive {
  #format;

  /**
   * @param {object} format
   * @param {string} format.key
   * @param {string} format.name what it holds, in the plural
   * @param {number} format.version each earlier version must be a case of this one
   * @param {Content} format.empty
   * @param {(content: any) => boolean} format.isValid
   */
  constructor(format) {
    this.#format = format;
  }

  /** @returns {Content} */
  load() {
    const { key, version, empty, isValid } = this.#format;
    const text = this.#withStorage((storage) => storage.getItem(key));
    if (text === null) return empty;
    const content = parsed(text);
    if (content?.version > version) throw this.#unread("were saved by a newer version of boggle");
    if (!(content?.version >= 1 && isValid(content))) throw this.#unread("are damaged");
    return content;
  }

  /** @param {Content} content */
  save(content) {
    const { key, version } = this.#format;
    this.#withStorage((storage) => storage.setItem(key, JSON.stringify({ ...content, version })));
  }

  /** The error for what should be here, and is not. */
  get unkept() {
    const { name } = this.#format;
    return new Error(`this browser's storage is full or switched off, so ${name} are not kept`);
  }

  /** @param {string} why */
  #unread(why) {
    const outcome = "they are left as they are, and new ones are not kept";
    return new Error(`your past ${this.#format.name} ${why}; ${outcome}`);
  }

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   */
  #withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      throw this.unkept;
    }
  }
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
