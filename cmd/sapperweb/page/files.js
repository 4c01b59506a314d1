// The player's files, as the part of Node's fs that Go's package os calls.
//
// They are kept in localStorage. Unlike IndexedDB it is synchronous, so a page that is closing
// can still save, and every tab sees the same files. A file is one item, so it is written whole or not at all.

// Storage is counted in characters, so each holds 15 bits. The offset keeps clear of spaces, controls and surrogates.
const BITS = 15, OFFSET = 0x100;

// regroup returns count values of some bits each, from values of another width.
function regroup(values, from, to, count) {
	const out = new Uint16Array(count);
	let held = 0, bits = 0, next = 0;
	for (let i = 0; i < count; i++) {
		for (; bits < to; bits += from) held |= (values[next++] ?? 0) << bits;
		out[i] = held & ((1 << to) - 1);
		held >>>= to;
		bits -= to;
	}
	return out;
}

// An item is the time of writing, the size and the bytes. Players' saves are in this form, so it must stay readable.
function encodeItem(bytes) {
	const codes = regroup(bytes, 8, BITS, Math.ceil((bytes.length * 8) / BITS));
	return `${Date.now()} ${bytes.length} ${Array.from(codes, (code) => String.fromCharCode(code + OFFSET)).join("")}`;
}

function decodeItem(item) {
	const [, size, text = ""] = item.split(" ", 3);
	const codes = Uint16Array.from(text, (letter) => letter.charCodeAt(0) - OFFSET);
	return Uint8Array.from(regroup(codes, BITS, 8, Math.min(Number(size) || 0, 2 * codes.length)));
}

// browserStorage returns null if the page may not use it. One that is merely full can still be read.
function browserStorage() {
	try {
		if (localStorage.length === 0) {
			localStorage.setItem("probe", "");
			localStorage.removeItem("probe");
		}
		return localStorage;
	} catch {
		return null;
	}
}

class MemoryStorage extends Map {
	get length() { return this.size; }
	key(i) { return [...this.keys()][i]; }
	getItem(key) { return this.get(key) ?? null; }
	setItem(key, item) { this.set(key, item); }
	removeItem(key) { this.delete(key); }
}

const fileError = (code) => Object.assign(new Error(code), { code });

class Files {
	// Events has full(), written(path), printed(text), and download(name, bytes) for a file that is written under Downloads.
	constructor(gameID, events) {
		this.prefix = `game ${JSON.stringify(gameID)} `;
		this.events = events;
		this.storage = browserStorage();
		this.lasting = this.storage !== null;
		this.storage ??= new MemoryStorage();
		this.offered = new Map(); // files that are being imported, by path
		this.folders = new Set(["/", "Downloads"]); // besides those that have a file in them
		this.open = new Map();
		this.lastDescriptor = 2;
	}

	paths() {
		const keys = Array.from({ length: this.storage.length }, (_, i) => this.storage.key(i));
		return keys.filter((key) => key?.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
	}

	item(path) { return this.storage.getItem(this.prefix + path); }

	read(path) { return this.offered.get(path) ?? decodeItem(this.item(path)); }

	store(path, item) {
		try {
			this.storage.setItem(this.prefix + path, item);
		} catch {
			this.events.full();
			throw fileError("ENOSPC");
		}
	}

	list(folder) {
		const start = folder.replace(/\/?$/, "/");
		return [...new Set(this.paths().filter((path) => path.startsWith(start)).map((path) => path.slice(start.length).split("/")[0]))];
	}

	// find returns null if there is nothing at a path.
	find(path) {
		if (this.offered.has(path)) return { time: Date.now(), size: this.offered.get(path).length };
		const item = this.item(path);
		if (item !== null) {
			const [time, size] = item.split(" ", 2).map(Number);
			return { time: time || 0, size: size || 0 };
		}
		return this.folders.has(path) || this.list(path).length > 0 ? { time: 0, size: 0, folder: true } : null;
	}

	// node returns the object that Go looks for as the global fs.
	node() {
		const constants = { O_WRONLY: 1, O_RDWR: 2, O_CREAT: 64, O_EXCL: 128, O_TRUNC: 512, O_APPEND: 1024, O_DIRECTORY: 65536 };
		const fail = (code) => { throw fileError(code); };
		const existing = (path) => this.find(path) ?? fail("ENOENT");
		const opened = (descriptor) => this.open.get(descriptor) ?? fail("EBADF");
		const describe = ({ time, size, folder }) => ({
			dev: 0, ino: 0, nlink: 1, uid: 0, gid: 0, rdev: 0, blksize: 4096, blocks: 0, size, mode: folder ? 0o40755 : 0o100644,
			atimeMs: time, mtimeMs: time, ctimeMs: time, isDirectory: () => Boolean(folder),
		});
		const print = (_, bytes) => {
			this.events.printed(new TextDecoder().decode(bytes));
			return bytes.length;
		};
		const flush = (file) => {
			if (!file.changed) return;
			file.changed = false;
			const bytes = file.bytes.subarray(0, file.size);
			if (file.path.startsWith("Downloads/")) this.events.download(file.path.split("/").pop(), bytes);
			else this.store(file.path, encodeItem(bytes));
		};
		const calls = {
			stat: (path) => describe(existing(path)),
			lstat: (path) => describe(existing(path)),
			fstat: (descriptor) => describe(opened(descriptor)),
			readlink: () => fail("EINVAL"),
			readdir: (path) => this.list(path),
			mkdir: (path) => void this.folders.add(path),
			rmdir: (path) => fail(existing(path).folder ? "ENOTEMPTY" : "ENOTDIR"),
			unlink: (path) => (existing(path).folder ? fail("EISDIR") : this.storage.removeItem(this.prefix + path)),
			utimes: (path, _, seconds) => this.store(path, (this.item(path) ?? fail("ENOENT")).replace(/^\d+/, seconds * 1000)),
			rename: (from, to) => {
				const item = this.item(from) ?? fail("ENOENT");
				this.storage.removeItem(this.prefix + from); // first, so that there is room
				try {
					this.store(to, item);
				} catch (error) {
					this.store(from, item);
					throw error;
				}
				this.events.written(to);
			},
			open: (path, flags) => {
				const found = flags & constants.O_CREAT ? this.find(path) : existing(path);
				if (found && flags & constants.O_EXCL) fail("EEXIST");
				const fresh = !found || Boolean(flags & constants.O_TRUNC);
				const bytes = fresh || found.folder ? new Uint8Array() : this.read(path);
				this.open.set(++this.lastDescriptor, { time: Date.now(), ...found, path, bytes, size: bytes.length, at: 0, changed: fresh });
				return this.lastDescriptor;
			},
			read: (descriptor, into, offset, length, position) => {
				const file = opened(descriptor), at = position ?? file.at;
				const bytes = file.bytes.subarray(at, Math.min(at + length, file.size));
				into.set(bytes, offset);
				if (position === null) file.at += bytes.length;
				return bytes.length;
			},
			write: (descriptor, from, offset, length, position) => {
				if (descriptor <= 2) return print(descriptor, from);
				const file = opened(descriptor), at = position ?? file.at;
				if (at + length > file.bytes.length) {
					const larger = new Uint8Array(2 * (at + length));
					larger.set(file.bytes);
					file.bytes = larger;
				}
				file.bytes.set(from.subarray(offset, offset + length), at);
				Object.assign(file, { size: Math.max(file.size, at + length), changed: true });
				if (position === null) file.at += length;
				return length;
			},
			fsync: (descriptor) => flush(opened(descriptor)),
			close: (descriptor) => {
				const file = opened(descriptor);
				this.open.delete(descriptor);
				flush(file);
			},
		};
		// Go waits for a callback. That is called at once, so that a save never waits for the event loop.
		const withCallback = (call) => (...args) => {
			const callback = args.pop();
			let error = null, result;
			try {
				result = call(...args);
			} catch (thrown) {
				error = typeof thrown.code === "string" ? thrown : fileError("EIO");
			}
			callback(error, result);
		};
		const wrapped = Object.entries(calls).map(([name, call]) => [name, withCallback(call)]);
		return { ...globalThis.fs, ...Object.fromEntries(wrapped), constants, writeSync: print };
	}
}
