# Each target sets up what it needs. Only Go and make must be there already.

LINT_VERSION := v2.15.0
LINT := bin/golangci-lint-$(LINT_VERSION)

.PHONY: build run test lint sdl

build: sdl
	go build -o bin/sapper ./cmd/sapper

# Pass arguments with ARGS: make run ARGS="view map.txt"
run: build
	bin/sapper $(ARGS)

test: sdl
	go test -v ./...

# The second pass sees the files that stand in for assembly and for SDL2.
lint: sdl $(LINT)
	$(LINT) run ./...
	CGO_ENABLED=0 $(LINT) run --build-tags noasm ./...
	cd rleasm/_gen && ../../$(LINT) run ./...
	go vet ./...
	CGO_ENABLED=0 go vet -tags noasm ./...
	cd rleasm/_gen && go vet ./...

sdl:
ifneq ($(CGO_ENABLED),0)
	@scripts/need sdl
	@scripts/build-binding
endif

$(LINT):
	@echo "Building golangci-lint $(LINT_VERSION). This takes a few minutes, once." >&2
	GOBIN="$(CURDIR)/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)
	mv bin/golangci-lint $@
