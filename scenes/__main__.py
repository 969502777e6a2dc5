"""Where the process starts. Nothing is imported until Ctrl+C can be caught."""


def main() -> int:
    try:
        from scenes.commands.interrupts import quiet_interrupts

        with quiet_interrupts():
            from scenes import cli

            return cli.main()
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    raise SystemExit(main())
