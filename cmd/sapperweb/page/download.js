// The program and the parts of its data, as game/pack/web.go lists them. Each is a gzip file that
// the page unpacks, so the host need not compress anything, and a damaged one fails its checksum.

const AT_ONCE = 4;
// A download that brings nothing for this many milliseconds has failed.
const STALL = 30_000;
// A failed one is tried again after each of these, and then the player is told.
const RETRIES = [500, 2000];

class Downloads {
	// Changed is called whenever progress, waiting or failure may have changed.
	constructor(manifest, changed) {
		const track = (listed) => {
			const part = { ...listed, state: "due", received: 0, failures: 0 };
			part.arrival = new Promise((resolve) => (part.arrived = resolve));
			return part;
		};
		this.program = track(manifest.program);
		this.volumes = { content: manifest.content.map(track), art: manifest.art.map(track) };
		this.all = [this.program, ...this.volumes.content, ...this.volumes.art];
		this.changed = changed;
		this.onlyEarly = true;
	}

	// progress is from 0 to 1: of what the title screen needs, and once that is shown, of the rest.
	get progress() {
		const parts = this.all.filter((part) => part.when === (this.onlyEarly ? "early" : "later"));
		const sum = (field) => parts.reduce((total, part) => total + Math.min(part[field], part.bytes), 0);
		return sum("received") / Math.max(sum("bytes"), 1);
	}

	get waiting() { return this.all.some((part) => part.needed && part.state !== "done"); }

	// failure is why a part that the game cannot go on without has not come, if that is so.
	get failure() { return this.all.find((part) => part.state === "failed" && part.needed)?.error; }

	// need puts a part first, and promises its arrival.
	need(part) {
		if (part.state === "failed") part.state = "due";
		part.needed = true;
		this.advance();
		return part.arrival;
	}

	// take hands over a part's bytes, if it has come. It does so once.
	take(part) {
		const data = part.data;
		part.data = null;
		return data;
	}

	fetchTheRest() {
		this.onlyEarly = false;
		this.advance();
	}

	retry() {
		for (const part of this.all) {
			if (part.state === "failed") Object.assign(part, { state: "due", failures: 0 });
		}
		this.advance();
	}

	advance() {
		let running = this.all.filter((part) => part.state === "running").length;
		for (const part of this.all) {
			const wanted = part.when === "early" || (part.when === "later" && !this.onlyEarly);
			if (part.state === "due" && (part.needed || (wanted && running < AT_ONCE))) {
				running++;
				this.run(part);
			}
		}
		this.changed();
	}

	async run(part) {
		part.state = "running";
		try {
			part.data = await this.fetch(part);
			part.state = "done";
			part.arrived();
		} catch (error) {
			const delay = RETRIES[part.failures++];
			if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
			Object.assign(part, { state: delay ? "due" : "failed", error, received: 0 });
		}
		this.advance();
	}

	async fetch(part) {
		const abort = new AbortController();
		let timer;
		const watch = () => {
			clearTimeout(timer);
			timer = setTimeout(() => abort.abort(), STALL);
		};
		try {
			watch();
			// A name stands for its bytes, so a cached copy is good however old, unless it has failed.
			const response = await fetch(part.file, { signal: abort.signal, cache: part.error ? "reload" : "force-cache" });
			if (!response.ok) throw new Error(`${part.file}: status ${response.status}`);
			const count = new TransformStream({
				transform: (chunk, out) => {
					watch();
					part.received += chunk.length;
					this.changed();
					out.enqueue(chunk);
				},
			});
			const unpacked = response.body.pipeThrough(count).pipeThrough(new DecompressionStream("gzip"));
			return new Uint8Array(await new Response(unpacked).arrayBuffer());
		} finally {
			clearTimeout(timer);
			abort.abort(); // which frees the connection after a failure
		}
	}
}
