"""`python -m lexweave`."""

from lexweave.cli import main

if __name__ == "__main__":
    main()
