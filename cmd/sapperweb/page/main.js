// The page round the game: its messages, its buttons, and the export and import of files.

// Larger than any save that the browser could keep.
const MAX_IMPORT = 32 << 20;
// The bar for a download that the game waits for stays this many milliseconds, as another often follows.
const BAR_LINGERS = 400;

const $ = (selector) => document.querySelector(selector);
const element = (tag, properties, ...children) => {
	const made = Object.assign(document.createElement(tag), properties);
	made.append(...children);
	return made;
};
const manifest = JSON.parse(document.documentElement.dataset.manifest);
const stage = $("#stage"), dialog = $("dialog");

let playing = false; // the program has shown a frame, and has not ended
let stopped = false; // for good
let atRisk = false; // closing the page would lose progress
let printed = "", unfinishedLine = ""; // of the program's output

// cover hides the game behind a message, with a button if there is an action.
function cover(text, label, action) {
	$("#cover").hidden = false;
	$("#cover progress").hidden = true;
	$("#cover p").textContent = text;
	Object.assign($("#cover > button"), { hidden: !action, textContent: label, onclick: action }).focus();
}

function stop(text, label = "Reload") {
	[playing, stopped] = [false, true];
	cover(text, label, () => location.reload());
	$("#cover").append($("#tools")); // so that the saves can still be exported
}

// tell shows a message over the game, until its button is pressed.
function tell(text) {
	$("#notice").hidden = false;
	$("#notice span").textContent = text;
}

function download(name, bytes) {
	const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
	element("a", { href, download: name }).click();
	setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

const isSave = (path) => path.endsWith(".sav");
const files = new Files(manifest.id, {
	download,
	full() {
		atRisk = playing;
		tell("This browser has no room left for this site, so that was not saved. Your earlier saves are safe. To make room, export some and delete them in the Load menu.");
	},
	written(path) {
		if (isSave(path)) atRisk = !files.lasting;
	},
	printed(text) {
		printed = (printed + text).slice(-100_000);
		const lines = (unfinishedLine + text).split("\n");
		unfinishedLine = lines.pop();
		for (const line of lines) console.log(line);
	},
});

let barTimer, failureShown = false;
const downloads = new Downloads(manifest, () => {
	if (stopped) return;
	if (downloads.failure) {
		failureShown = true;
		const advice = location.protocol === "file:" ? "A browser plays it only from a web server, and not from a folder." : "Check your connection.";
		return cover(`The game could not be downloaded. ${advice}\n(${downloads.failure.message})`, "Try again", () => downloads.retry());
	}
	if (failureShown) {
		failureShown = false;
		cover("");
		$("#cover progress").hidden = false;
		$("#cover").hidden = playing;
		stage.focus();
	}
	$(playing ? "#waiting progress" : "#cover progress").value = downloads.progress;
	if (playing && downloads.waiting) {
		barTimer = clearTimeout(barTimer);
		$("#waiting").hidden = false;
	} else if (!$("#waiting").hidden) {
		barTimer ??= setTimeout(() => ($("#waiting").hidden = true), BAR_LINGERS);
	}
});

// page is what the program calls. That adds autosave(), rereadSaves() and importFile(path, done).
const page = {
	manifest,
	stage,
	timedemo: new URLSearchParams(location.search).get("timedemo"),
	need: (volume, i) => downloads.need(downloads.volumes[volume][i]),
	take: (volume, i) => downloads.take(downloads.volumes[volume][i]),
	downloadAll() {
		downloads.fetchTheRest();
		return Promise.all(downloads.all.map((part) => downloads.need(part)));
	},
	started() {
		playing = true;
		performance.mark("title");
		$("#cover").hidden = true;
		$("#tools").hidden = false;
		downloads.fetchTheRest();
		if (!files.lasting) {
			tell("This browser does not let the page keep anything, so your saves last only until you close it. To keep them, export them with the button at the top left.");
		}
	},
	ended: () => stop("Thank you for playing.", "Play again"),
	failed: (text) => stop(`The game cannot go on.\n${text}`),
	measured(result) {
		stop("", "Run again");
		Object.assign($("#cover pre"), { hidden: false, textContent: result });
	},
	tell(text) {
		if ($("#notice").hidden) tell(text);
	},
};

function listFiles() {
	const shown = files.paths().filter((path) => !path.includes("/.") && !path.endsWith(".prev"));
	shown.sort((a, b) => isSave(b) - isSave(a) || files.find(b).time - files.find(a).time);
	$("#stored").replaceChildren(...shown.map((path) => {
		const name = path.split("/").pop();
		const onclick = (event) => {
			event.preventDefault();
			download(name, files.read(path));
		};
		const when = new Date(files.find(path).time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
		return element("li", {}, element("a", { href: "#", onclick }, name), element("span", {}, when));
	}));
}

// importFile promises whether a file was taken, and what to tell the player.
async function importFile(file) {
	if (file.size > MAX_IMPORT) return [false, `${file.name} is too large to be a save.`];
	const path = `/import/${file.name}`;
	try {
		files.offered.set(path, new Uint8Array(await file.arrayBuffer()));
		const [ok, text] = await new Promise((resolve) => page.importFile(path, (...outcome) => resolve(outcome)));
		return [ok, ok ? `${file.name}: ${text}` : text.replaceAll("/import/", "")];
	} catch (error) {
		return [false, `${file.name}: ${error.message}`];
	} finally {
		files.offered.delete(path);
	}
}

function connectButtons() {
	$("#tools").onmousedown = $("#notice").onmousedown = (event) => event.preventDefault(); // the game keeps the focus
	Object.assign($("#notice button"), { textContent: "OK", onclick: () => ($("#notice").hidden = true) });
	$("#menu").onclick = () => {
		for (const type of ["keydown", "keyup"]) stage.dispatchEvent(new KeyboardEvent(type, { code: "Escape", key: "Escape" }));
	};
	$("#keyboard").onclick = () => {
		stage.focus(); // a field that has the focus already would not bring the keyboard back
		$("#stage input").focus();
	};
	stage.addEventListener("compositionstart", (event) => event.target.classList.add("composing"));
	stage.addEventListener("compositionend", (event) => event.target.classList.remove("composing"));
	$("#fullscreen").hidden = !document.fullscreenEnabled;
	$("#fullscreen").onclick = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
	$("#files").onclick = () => {
		if (playing) page.autosave();
		$("#import").hidden = !playing;
		$("#outcomes").replaceChildren();
		listFiles();
		dialog.showModal();
	};
	$("#close").onclick = () => dialog.close();
	dialog.onclose = () => stage.focus();
	$("#import").onclick = () => $("dialog input").click();
	$("dialog input").onchange = async ({ target }) => {
		for (const file of [...target.files]) {
			const [ok, text] = await importFile(file);
			$("#outcomes").append(element("li", { className: ok ? "" : "fault" }, text));
		}
		target.value = "";
		listFiles();
	};
	$("#credits").append(...manifest.credits.map(({ name, file }) => element("a", { href: file, target: "_blank" }, name)));
}

async function run() {
	connectButtons();
	addEventListener("storage", (event) => playing && event.key?.startsWith(files.prefix) && page.rereadSaves());
	addEventListener("online", () => downloads.retry());
	addEventListener("beforeunload", (event) => {
		if (playing) page.autosave();
		if (atRisk) event.preventDefault();
	});
	await downloads.need(downloads.program);
	const go = new Go();
	globalThis.fs = files.node();
	globalThis.process.pid = crypto.getRandomValues(new Uint32Array(1))[0] % 1e6; // it keeps apart the autosaves of two tabs
	const { instance } = await WebAssembly.instantiate(downloads.take(downloads.program), go.importObject);
	await go.run(instance);
	throw new Error(printed.match(/^(panic|fatal error): .*/m)?.[0] ?? "It stopped unexpectedly.");
}

if (globalThis.WebAssembly && globalThis.DecompressionStream) {
	globalThis.page = page;
	run().catch((error) => page.failed(error.message));
}
