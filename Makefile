BIN := .venv/bin

.PHONY: run demo voice test test-screens test-phones test-language bench lint catalogue pictures

run: ## Open the app
	@scripts/setup.sh run
	$(BIN)/companion $(ARGS)

demo: ## Open the app on a simulated table
	@scripts/setup.sh run
	$(BIN)/companion --simulate $(ARGS)

voice: ## Install Piper and fetch its voice for the app's language; without them espeak-ng speaks
	@scripts/setup.sh voice
	$(BIN)/companion sound --fetch-voice $(ARGS)

test: ## Run the tests
	@scripts/setup.sh test
	$(BIN)/pytest -q -n 2 --dist worksteal $(ARGS)

test-screens: ## Audit every screen in the other sizes and languages, and tap all of them at random
	@scripts/setup.sh test
	$(BIN)/pytest -q -n 2 --dist worksteal -m long_window tests $(ARGS)

test-phones: ## Play whole games on phones' pages in Chromium and WebKit, and audit every page
	@scripts/setup.sh test npm webkit
	$(BIN)/pytest -q -n 2 -m long_browser tests $(ARGS)

test-language: ## Audit the screens, longest sentences and phones' pages of one language: CODE=fr
	@scripts/setup.sh test npm webkit
	$(BIN)/pytest -q -n 2 --dist worksteal -m "" -k "lang_$(or $(CODE),$(error say which, as in CODE=fr))" tests $(ARGS)

bench: ## Time all that a user can wait for; as root it holds the app to a Pi's pace
	@scripts/setup.sh test
	env -u DISPLAY $(BIN)/python -m benchmarks $(ARGS)

lint: ## Check style, types and the borders between packages
	@scripts/setup.sh test npm
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint companion tests eslint.config.js

catalogue: ## Bring the translations into step with the code, and check them; CODE=fr does one, or begins it
	@scripts/setup.sh test
	scripts/catalogue.sh $(CODE)

pictures: ## Draw the manual's screenshots again
	@scripts/setup.sh test npm
	scripts/make-pictures.sh

-include fuzz/targets.mk hardware/targets.mk hardware/pcb/targets.mk wiring/targets.mk deploy/targets.mk
