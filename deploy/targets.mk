.PHONY: release card-trial install-trial kiosk-trial boot-trial network-trial arm-trial pi-wheels test-3.13

release: ## Build the file that updates a Pi from a USB stick, in build/
	@scripts/setup.sh test
	$(BIN)/python -m deploy.make_release

# The trials need root. SUITE=trixie runs them on Trixie instead of Bookworm.
install-trial: ## Install twice, upgrade and uninstall in a throwaway Debian root
	deploy/trials/install.sh

kiosk-trial: ## Start the installed app under cage with XWayland, headless
	deploy/trials/kiosk.sh

boot-trial: ## Boot the installed system in QEMU: touch, updates, power cuts, failed starts, watchdog
	@scripts/setup.sh test
	deploy/trials/boot.sh $(abspath $(BIN))/python

network-trial: ## Boot it with simulated radios: joining by touch, the hotspot, a phone's move, the way back
	deploy/trials/network.sh

card-trial: ## Boot a prepared card in QEMU: no network, failing downloads, power cuts, and the app
	deploy/trials/card.sh

arm-trial: ## Play each game and draw the screens with the aarch64 wheels, under qemu-user
	@scripts/setup.sh test
	deploy/trials/arm.sh $(abspath $(BIN))/python

pi-wheels: ## Check that every dependency exists for aarch64 on Python 3.11 and 3.13
	@scripts/setup.sh test
	$(BIN)/python deploy/check_wheels.py

# Debian's python3.13 if there is one, else pyenv's.
PYTHON313 ?= $(shell PYENV_VERSION=3.13 python3.13 -c 'import sys; print(sys.executable)' 2>/dev/null)

test-3.13: ## Run the tests on Trixie's Python, in a venv of their own
	@scripts/setup.sh test
	@test -n "$(PYTHON313)" || { echo "No Python 3.13 was found. Name one with PYTHON313=PATH."; exit 2; }
	test -x build/venv-3.13/bin/pip || $(PYTHON313) -m venv build/venv-3.13
	build/venv-3.13/bin/pip install --quiet --constraint constraints.txt --editable '.[test]'
	build/venv-3.13/bin/pytest -q -n 2 $(ARGS)
