"""How Lexweave names itself and its operator to the servers that it asks."""

from lexweave.errors import InputError
from lexweave.version import VERSION


def user_agent(contact: str) -> str:
    """Give the User-Agent. Wikimedia asks that it hold the operator's e-mail or web address, not the software's."""
    import httpx

    if not (contact.isascii() and contact.isprintable()):
        raise InputError("Give --contact as an e-mail or web address, in ASCII.")
    return f"Lexweave/{VERSION} ({contact.strip() or 'no contact given'}) httpx/{httpx.__version__}"
