"""The official packages' signatures pass here, and ours pass there. All of it is on loopback."""

import base64
import json
import os
import queue
import subprocess
import tempfile
import threading
import time
import unittest
import uuid
from datetime import UTC, datetime
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import stripe
from standardwebhooks.webhooks import Webhook, WebhookVerificationError

PATIENCE = 60


class Service:
    """The program, with a private PostgreSQL and a test tenant."""

    def __init__(self, home: str) -> None:
        program = os.environ["SPENDONCE"]
        variables = {
            name: value
            for name, value in os.environ.items()
            if name in ("PATH", "SPENDONCE_POSTGRES_PATH")
        } | {"SPENDONCE_DATA_DIR": home, "SPENDONCE_ALLOW_NETWORKS": "127.0.0.1"}
        create = [program, "tenant", "create", "interop", "--test"]
        self.key = json.loads(subprocess.check_output(create, env=variables))["api_key"]
        serve = [program, "serve", "--listen", "127.0.0.1:0"]
        self.process = subprocess.Popen(serve, env=variables, stderr=subprocess.PIPE)
        log = map(json.loads, self.process.stderr or [])
        self.address = next(line["address"] for line in log if line["message"] == "listening")

    def stop(self) -> None:
        self.process.terminate()
        self.process.communicate(timeout=PATIENCE)

    def send(self, line: str, body: str, headers: dict[str, str]) -> tuple[int, dict[str, Any]]:
        method, path = line.split()
        connection = HTTPConnection(self.address, timeout=PATIENCE)
        connection.request(method, path, body.encode(), headers)
        with connection.getresponse() as response:
            answer = response.status, json.load(response)
        connection.close()
        return answer

    def call(self, line: str, **body: object) -> dict[str, Any]:
        headers = {"authorization": f"Bearer {self.key}", "idempotency-key": uuid.uuid4().hex}
        status, answer = self.send(line, json.dumps(body) if body else "", headers)
        assert status < 300, answer
        return answer


class Receiver(BaseHTTPRequestHandler):
    got: queue.Queue[tuple[bytes, dict[str, str]]] = queue.Queue()

    def do_POST(self) -> None:
        self.got.put((self.rfile.read(int(self.headers["content-length"])), dict(self.headers)))
        self.send_response_only(204)
        self.end_headers()


class Signatures(unittest.TestCase):
    service: Service

    @classmethod
    def setUpClass(cls) -> None:
        home = cls.enterClassContext(tempfile.TemporaryDirectory())
        # Started by root, PostgreSQL runs as another user, who must be able to get in.
        os.chmod(home, 0o755)
        cls.service = Service(f"{home}/data")
        cls.addClassCleanup(cls.service.stop)

    def order(self, provider: str, secret: str) -> tuple[str, str]:
        """Returns where to deliver, and an order of the customer named after the provider."""
        source = self.service.call("POST /v1/webhook-sources", provider=provider, secrets=[secret])
        price = {"amount": 500, "currency": "usd"}
        line = f"POST /v1/customers/{provider}/orders"
        order = self.service.call(line, source=source["id"], amount=100, price=price)
        return f"POST {source['path']}", order["id"]

    def balance(self, customer: str) -> object:
        return self.service.call(f"GET /v1/customers/{customer}/wallets/credits")["balance"]

    def test_stripe_signs_and_we_verify(self) -> None:
        secret = "whsec_" + uuid.uuid4().hex
        line, order = self.order("stripe", secret)
        session = {
            "id": "cs_1",
            "payment_intent": "pi_1",
            "payment_status": "paid",
            "client_reference_id": order,
            "amount_subtotal": 500,
            "amount_total": 500,
            "currency": "usd",
            "metadata": {"pack": "größer ☃"},
        }
        # Stripe's own description of the object has every field that is read here.
        self.assertLessEqual(set(session), set(stripe.checkout.Session.__annotations__))
        event = {"id": "evt_1", "object": "event", "type": "checkout.session.completed"}
        rest = {"livemode": False, "data": {"object": session}}
        body = json.dumps(event | rest, indent=2, ensure_ascii=False)

        sign = stripe.WebhookSignature.generate_signature_header
        for header, status, balance in [
            (sign(body, "whsec_other"), 400, 0),
            (sign(body + " ", secret), 400, 0),
            (sign(body, secret, int(time.time()) - 400), 400, 0),
            (sign(body, secret), 200, 100),
        ]:
            self.assertEqual(self.service.send(line, body, {"stripe-signature": header})[0], status)
            self.assertEqual(self.balance("stripe"), balance)

    def test_standardwebhooks_signs_and_we_verify(self) -> None:
        # A length that needs padding in base64.
        secret, other = ("whsec_" + base64.b64encode(os.urandom(25)).decode() for _ in range(2))
        line, order = self.order("standard", secret)
        data = {"payment": "größer ☃", "order": order, "amount": 500, "currency": "USD"}
        body = json.dumps({"type": "payment.succeeded", "data": data}, ensure_ascii=False)
        now = datetime.now(UTC)
        for signer, status, balance in [(other, 400, 0), (secret, 200, 100)]:
            headers = {
                "webhook-id": "msg_1",
                "webhook-timestamp": str(int(now.timestamp())),
                "webhook-signature": Webhook(signer).sign("msg_1", now, body),
            }
            self.assertEqual(self.service.send(line, body, headers)[0], status)
            self.assertEqual(self.balance("standard"), balance)

    def test_we_sign_and_standardwebhooks_verifies(self) -> None:
        server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), Receiver))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        url, types = f"http://127.0.0.1:{server.server_port}/", ["wallet.spent"]
        endpoint = self.service.call("POST /v1/webhook-endpoints", url=url, types=types)
        rotated = self.service.call(f"POST /v1/webhook-endpoints/{endpoint['id']}/rotate")
        self.service.call("POST /v1/customers/%E2%98%83/spends", amount=1, shortfall="debt")

        body, headers = Receiver.got.get(timeout=PATIENCE)
        for secret in (endpoint["secret"], rotated["secret"]):
            self.assertEqual(Webhook(secret).verify(body, headers)["customer"], "☃")
            with self.assertRaises(WebhookVerificationError):
                Webhook(secret).verify(body + b" ", headers)
