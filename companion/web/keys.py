"""Who is let in. The QR code's key gets a phone a key of its own, which the table keeps only as a digest."""

import hashlib
import hmac
import secrets

from companion.language import Refusal, _
from companion.storage.phones import Phone
from companion.table.phones import HAS_A_SEAT
from companion.table.phones_view import PhonesView
from companion.table.table import Table

NOT_JOINED = _("Scan the code on the table's screen to join.")
OLD_CODE = _("This code is no longer valid.")


def digest_of(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()


def phone_with(digest: str, phones: PhonesView) -> Phone | None:
    return next((phone for phone in phones.phones if _same(phone.digest, digest)), None)


def opens(key: str, phones: PhonesView) -> bool:
    return any(_same(known, key) for known in (phones.join_key, *(one.invitation for one in phones.phones)))


def join(table: Table, key: str, own_key: str, language: str) -> str:
    """On the table's thread. Returns the key that the phone is to keep, or raises a `Refusal`."""
    phones, new_key = table.phones.view, secrets.token_urlsafe(24)
    known = phone_with(digest_of(own_key), phones)
    if invited := next((phone for phone in phones.phones if _same(phone.invitation, key)), None):
        if known and known.name:
            raise Refusal(HAS_A_SEAT)
        table.phones.change(invited.number, digest=digest_of(new_key), invitation="")
    elif known:
        return own_key  # Scanning again changes nothing.
    elif _same(phones.join_key, key):
        table.phones.add(digest_of(new_key), language)
    else:
        raise Refusal(OLD_CODE)
    return new_key


def _same(known: str, given: str) -> bool:
    return bool(known) and hmac.compare_digest(digest_of(known), digest_of(given))
