"""`python -m gankai` is the `gankai` command."""

from gankai.cli import main

if __name__ == "__main__":
    main()
