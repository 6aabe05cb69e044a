# Development tools live outside the clone, so that every clone shares them.
TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/quarterdeck-tools

# Quarterdeck needs no C compiler, and one setting keeps one build cache.
export CGO_ENABLED := 0

# `go tool` ignores GOFLAGS, and in CI would compile the standard library a second time.
export TEMPL := go run github.com/a-h/templ/cmd/templ

.PHONY: build dist quick test race fuzz lint floor generate bench

build:
	go build -o quarterdeck .

# Many tests only wait, so more run at once than there may be cores.
quick:
	@go run ./internal/testing/quick -p 4 -parallel 8 $(TESTFLAGS) $(or $(PACKAGES),./...)

test:
	@bash .ci/install chromium firefox webkit nginx postgresql npm-tools
	go test -timeout 30m $(TESTFLAGS) ./...

# RACE=all runs every test of the server's packages, which is too slow for CI.
race:
	@bash .ci/install postgresql cc $(if $(filter all,$(RACE)),chromium firefox webkit nginx npm-tools)
	bash .ci/race $(or $(RACE),packages server)

fuzz:
	@bash .ci/fuzz '$(or $(FUZZTIME),10s)' '$(or $(FUZZ),.)'

lint:
	@bash .ci/install npm-tools golangci-lint
	@TOOLS="$(TOOLS)" bash .ci/lint

floor:
	@bash .ci/install npm-tools
	@node .ci/floor/check.mjs

generate:
	@bash .ci/install npm-tools
	$(TEMPL) generate
	go run ./internal/lean/rewrite views
	BROWSERSLIST_CONFIG=.ci/browserslist BROWSERSLIST_IGNORE_OLD_DATA=1 "$(TOOLS)/node_modules/.bin/tailwindcss" -c tailwind.config.js -i views/styles/app.css -o static/app.css --minify

bench:
	@bash .ci/install chromium
	go test -p 1 -run '^$$' -bench '$(or $(BENCH),.)' ./...

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64

# A binary is archived so that it keeps its right to run, and the licences travel with it.
dist:
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		folder=quarterdeck-$$platform; mkdir -p dist/$$folder; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} go build -trimpath -ldflags '-s -w' -o dist/$$folder/ .; \
		cp docs/LICENSE docs/third-party.md docs/teachers-guide.md dist/$$folder; \
		case $$platform in windows-*) ;; *) tar -czf dist/$$folder.tar.gz -C dist $$folder ;; esac; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) */quarterdeck* $$(ls | grep 'tar.gz$$') > SHA256SUMS
