# Each target sets up what it needs. Only Go and make must be there already.

LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)

# cgo parses SDL's headers hundreds of times. Without the intrinsics, which the binding does not use, that is six times as quick.
export CGO_CFLAGS := $(or $(CGO_CFLAGS),-O2 -g) -DSDL_DISABLE_IMMINTRIN_H -DSDL_DISABLE_ARM_NEON_H

.PHONY: build run web serve bench-web test soak test-cpus test-peers bench budget bench-peers bench-arm check-generated lint dist test-dist sdl peers sdl3

build: sdl
	go build -o bin/sapper ./cmd/sapper

# Pass arguments with ARGS: make run ARGS="view map.txt"
run: build
	bin/sapper $(ARGS)

# The built-in game as a static site, in bin/web. Pack another with ARGS: make web ARGS=examples/gull-light
web:
	scripts/build-web bin/web-runtime
	CGO_ENABLED=0 go run -buildvcs=auto ./cmd/sapper pack --web --runtime bin/web-runtime -o bin/web $(ARGS)

# Choose the port with PORT. Only this machine can connect.
serve: web
	go run ./cmd/webserve $(if $(PORT),-port $(PORT)) bin/web

test: sdl
	go test -v ./...

# What make test shortens, at full length, and a million random input events. Try others with ARGS="-seed 2".
soak:
	CGO_ENABLED=0 go test ./game/play -run Soak -v -timeout 1h -events 1000000 $(ARGS)
	CGO_ENABLED=0 go test ./cmd/sapper ./game ./game/timedemo -timeout 1h -soak

# ARGS=playthrough compares that whole demo on arm64 instead.
test-cpus:
	@scripts/need qemu
	scripts/test-cpus $(ARGS)

test-peers: peers sdl3
	go test -tags peers ./bench/...

bench:
	CGO_ENABLED=0 go run ./cmd/sapper bench $(ARGS)

# Compare with another build by BASELINE: make budget BASELINE=old/sapper
budget: build
	@scripts/need xvfb
	xvfb-run -a -s "-screen 0 1920x1080x24" go run ./bench/budget -baseline "$(BASELINE)" $(ARGS)

# The crowd demo in Chromium beside the native go kernel, and the bytes downloaded before the title.
bench-web: web
	@scripts/need chromium
	CGO_ENABLED=0 go build -o bin/sapper-headless ./cmd/sapper
	go run ./bench/browser -native bin/sapper-headless bin/web

bench-peers: sdl peers sdl3
	@scripts/need flare
	go build -tags peers -o bin/sapper-peers ./cmd/sapper
	bin/sapper-peers bench --sprites "$$(scripts/need --flare-mods)" $(ARGS)

# Models the neon and go kernels. Choose cases with ARGS="-run Light".
bench-arm:
	@scripts/need qemu llvm
	CGO_ENABLED=0 go run ./bench/armmodel $(ARGS)

check-generated:
	@fresh=$$(mktemp -d) && trap 'rm -rf "$$fresh"' EXIT && go run -C rleasm/_gen . -out "$$fresh" && \
	for file in "$$fresh"/*; do \
		cmp "$$file" "rleasm/$${file##*/}" || { echo "Run: go generate ./rleasm" >&2; exit 1; }; \
	done
	@scripts/notices | cmp - game/pack/notices.txt || { echo "Run: scripts/notices >game/pack/notices.txt" >&2; exit 1; }

# The second pass sees the files that stand in for assembly, SDL2 and the peers.
lint: sdl peers $(LINT)
	$(LINT) run --build-tags peers ./...
	CGO_ENABLED=0 $(LINT) run --build-tags noasm ./...
	GOOS=js GOARCH=wasm $(LINT) run ./cmd/sapperweb ./engine/platform/web ./game/content
	cd rleasm/_gen && ../../$(LINT) run ./...
	go vet -tags peers ./...
	CGO_ENABLED=0 go vet -tags noasm ./...
	GOARCH=arm64 CGO_ENABLED=0 go vet ./rleasm
	GOOS=windows CGO_ENABLED=0 go vet ./cmd/sapper
	GOOS=js GOARCH=wasm go vet ./cmd/sapperweb ./engine/platform/web
	cd rleasm/_gen && go vet ./...

# Name the release with VERSION: make dist VERSION=1.0.0
dist:
	@scripts/need dist
	scripts/dist

test-dist: dist
	@scripts/need xvfb weston qemu
	xvfb-run -a -s "-screen 0 1280x1024x24 -noreset" scripts/test-dist

sdl:
ifneq ($(CGO_ENABLED),0)
	@scripts/need sdl
endif

peers:
	@scripts/need peers

sdl3:
	@scripts/need --sdl3 "$(CURDIR)/bin/peers"

$(LINT):
	@echo "Building golangci-lint $(LINT_VERSION). This takes a few minutes, once." >&2
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@
