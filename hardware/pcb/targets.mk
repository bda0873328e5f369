.PHONY: pcb pcb-check pcb-tools

# KiCad's module exists only in Debian's own Python, so the build has an environment of its own.
PCB_BIN := .tools/pcb/bin

pcb: pcb-tools ## Make and check the circuit board, and write hardware/pcb/ready/
	$(PCB_BIN)/python -m hardware.pcb.build

pcb-check: pcb-tools ## The same checks, but leave hardware/pcb/ready/ as it is
	$(PCB_BIN)/python -m hardware.pcb.build --check

pcb-tools:
	@scripts/apt-install.sh python3 python3-venv kicad kicad-footprints kicad-symbols gerbv ngspice
	@/usr/bin/python3 -c 'import pcbnew' || \
		{ echo "This needs Debian's KiCad. To order a board, use the files in hardware/pcb/ready/." >&2; exit 1; }
	@[ -x $(PCB_BIN)/pip ] || /usr/bin/python3 -m venv --system-site-packages .tools/pcb
	@$(PCB_BIN)/pip install --quiet --constraint constraints.txt msgspec
