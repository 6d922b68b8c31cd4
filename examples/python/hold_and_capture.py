"""Holds credit for a piece of work and captures what it cost, with retries that are safe.

The client comes from `openapi-python-client generate --url $SPENDONCE_URL/openapi.json`.
"""

import os
import time
import uuid
from collections.abc import Callable
from typing import TypeVar

import httpx
from spendonce_client import AuthenticatedClient
from spendonce_client.api.grants import create_grant
from spendonce_client.api.holds import capture_hold, create_hold
from spendonce_client.models import CaptureHold, CreateGrant, CreateHold, Problem
from spendonce_client.types import Response

T = TypeVar("T")


def send_with_retry(send: Callable[[str], Response[T | Problem]]) -> T:
    """Retries `send` with one idempotency key until it gets a final response."""
    key = str(uuid.uuid4())
    for delay_seconds in (0.1, 0.5, 2, 5, 10):
        try:
            response = send(key)
            if response.status_code < 500 and response.parsed is not None:
                if not isinstance(response.parsed, Problem):
                    return response.parsed
                if response.parsed.code != "request_in_progress":
                    raise RuntimeError(response.parsed.detail)
        except httpx.TransportError:
            pass  # It may have committed. The key makes the retry safe.
        time.sleep(delay_seconds)
    raise TimeoutError(f"no final response; retry later with Idempotency-Key {key}")


client = AuthenticatedClient(os.environ["SPENDONCE_URL"], os.environ["SPENDONCE_API_KEY"])
team = "team-python"

send_with_retry(
    lambda key: create_grant.sync_detailed(
        team, client=client, idempotency_key=key, body=CreateGrant(amount=100)
    )
)
hold = send_with_retry(
    lambda key: create_hold.sync_detailed(
        team, client=client, idempotency_key=key, body=CreateHold(amount=40)
    )
)
# The work is done here, and turns out to cost 25.
spend = send_with_retry(
    lambda key: capture_hold.sync_detailed(
        team, hold.id, client=client, idempotency_key=key, body=CaptureHold(amount=25)
    )
)
print(f"spent {spend.amount}, {spend.available} left")
