import click

from companion.sim.soaks import planted_bugs

main = click.Group(help="The long runs.", commands=[planted_bugs.command])

if __name__ == "__main__":
    main()
