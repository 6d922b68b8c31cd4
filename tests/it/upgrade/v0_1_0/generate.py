"""Writes database.sql and recording.json, by driving release 0.1.0 over HTTP.

    python3 generate.py PATH_TO_SPENDONCE_0.1.0 URL_OF_AN_EMPTY_DATABASE

It needs `psql` and `pg_dump` of PostgreSQL 15, the oldest version that must load the dump.
The tests read the two files and never run this script.
"""

import base64
import hashlib
import hmac
import http.client
import http.server
import json
import os
import re
import subprocess
import sys
import threading
import time
import urllib.parse
from pathlib import Path

BINARY, DATABASE_URL = sys.argv[1:]
SECRET_KEY = "a secret key for throwaway databases only"
STRIPE_SECRET = "whsec_stripe_example"
PASSWORD = "a long enough password"
# Replaces the mock server's origin in both files. The loader substitutes its own mock server.
ORIGIN_PLACEHOLDER = "{mock_origin}"

values, reads, replays = {}, [], []


class MockHandler(http.server.BaseHTTPRequestHandler):
    """Responds to a POST with the status code that is its path, and to a GET with 401."""

    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.send_status(int(self.path[1:]))

    def do_GET(self):
        self.send_status(401)

    def send_status(self, status):
        self.send_response_only(status)
        self.send_header("content-length", "0")
        self.end_headers()


mock = http.server.ThreadingHTTPServer(("127.0.0.1", 0), MockHandler)
threading.Thread(target=mock.serve_forever, daemon=True).start()
MOCK_ORIGIN = f"http://127.0.0.1:{mock.server_port}"
ENVIRONMENT = os.environ | {
    "DATABASE_URL": DATABASE_URL,
    "SPENDONCE_SECRET_KEY": SECRET_KEY,
    "SPENDONCE_ALLOW_NETWORKS": "127.0.0.1/32",
    "SPENDONCE_STRIPE_URL": MOCK_ORIGIN,
    # One job slot for each tenant, so that the jobs behind a blocked import stay queued.
    "SPENDONCE_CONNECTIONS": "11",
}


def run_command(*arguments):
    return subprocess.check_output(arguments, env=ENVIRONMENT, text=True)


def run_sql(query):
    return run_command("psql", "-XAtc", query, DATABASE_URL).strip()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "timeout after 60 s"
        time.sleep(0.1)


def send_request(method, path, body="", headers=None):
    connection = http.client.HTTPConnection(address)
    connection.request(method, path, body.encode(), headers or {})
    response = connection.getresponse()
    return response.status, response.read().decode(), response.headers


class Client:
    """Sends requests for one tenant, with paths relative to `base_path`."""

    request_count = 0

    def __init__(self, tenant, base_path="/v1", token=None):
        self.tenant, self.base_path, self.token = tenant, base_path, token
        if f"{tenant}_key" not in values:
            flags = [] if tenant == "live" else ["--test"]
            created = json.loads(run_command(BINARY, "tenant", "create", tenant, *flags))
            values[f"{tenant}_key"] = created["api_key"]

    def for_customer(self, customer):
        return Client(self.tenant, f"/v1/customers/{customer}", self.token)

    def send(self, method, path, body="", status=None, is_recorded=False):
        Client.request_count += 1
        key, path = f"key-{Client.request_count}", f"{self.base_path}/{path}".rstrip("/")
        body = body if isinstance(body, str) else json.dumps(body)
        headers = {"authorization": f"Bearer {self.token or values[f'{self.tenant}_key']}"}
        headers |= {"idempotency-key": key} if method == "POST" else {}
        actual, text, _ = send_request(method, path, body, headers)
        assert actual == status if status else actual < 300, f"{method} {path}: {text}"
        response = json.loads(text) if text.startswith("{") else text
        exchange = {"tenant": self.tenant, "path": path}
        if is_recorded and method == "GET":
            reads.append(exchange | {"response": response})
        elif is_recorded:
            replays.append(exchange | dict(key=key, body=body, status=actual, response=text))
        return response

    def get(self, path):
        return self.send("GET", path)

    def put(self, path, **body):
        return self.send("PUT", path, body)

    def post(self, path, status=None, **body):
        # A sign-in is never replayed, and an endpoint's URL differs in each test run.
        is_replayable = not path.startswith(("sessions", "webhook-endpoints"))
        is_recorded = self.tenant == "shop" and not self.token and is_replayable
        return self.send("POST", path, body, status, is_recorded)

    def record(self, *paths):
        for path in paths:
            self.send("GET", path, is_recorded=True)

    def wait_for_job(self, job, status):
        wait_until(lambda: self.get(f"jobs/{job['id']}")["status"] == status)
        return job["id"]


def make_price(amount, currency="USD"):
    return {"amount": amount, "currency": currency}


def create_wallets(shop):
    shop.put("assets/eur", scale=2)
    shop.put("assets/unused", scale=3)
    values["read_key"] = shop.post("keys", role="read", name="reports")["api_key"]
    revoked = shop.post("keys", role="write")
    shop.send("DELETE", f"keys/{revoked['id']}")
    values["revoked_key"] = revoked["api_key"]

    team = shop.for_customer("team")
    team.put("", name="Example Ltd", email="billing@example.com")
    team.post("grants", amount=1000, category="paid", price=make_price(500), reference="pack")
    team.post("grants", amount=5, priority=1, expires_at="2030-01-05T00:00:00Z")
    team.post("grants", amount=40, priority=60, expires_at="2030-03-01T00:00:00Z")
    team.post("grants", amount=7, starts_at="2030-03-01T00:00:00Z")
    team.post("grants", amount=2500, asset="eur", reason="Größe 😀", metadata={"a": [1.5, None]})
    team.post(f"grants/{team.post('grants', amount=9, priority=90)['id']}/void")
    values["spend"] = team.post("spends", amount=30, member="member-1", reference="job-1")["id"]
    team.post(f"spends/{values['spend']}/refunds", amount=10)
    team.post("spends", status=402, amount=99999)
    team.post(f"holds/{team.post('holds', amount=10)['id']}/capture", amount=4)
    team.post(f"holds/{team.post('holds', amount=10)['id']}/release")
    values["lapsed_hold"] = team.post("holds", amount=11)["id"]
    values["open_hold"] = team.post("holds", amount=50, expires_in=90 * 86400)["id"]
    team.post("transfers", to="frozen", amount=25)
    team.post("transactions", steps=[{"path": "spends", "body": {"amount": 1}}])
    team.put("votes/dark-mode", value=3)
    shop.for_customer("frozen").put("wallets/credits", frozen=True, overdraft_limit=5)

    debtor = shop.for_customer("debtor")
    debtor.put("wallets/credits", overdraft_limit=100, low_balance=10)
    debtor.post(f"spends/{debtor.post('spends', amount=30)['id']}/refunds", amount=5)
    values["debt_spend"] = debtor.post("spends", amount=40)["id"]
    debtor.post("grants", amount=35)

    # 0.1.0 counted this wallet as low, because of its hold.
    holder = shop.for_customer("holder")
    holder.post("grants", amount=100)
    holder.put("wallets/credits", low_balance=20)
    values["large_hold"] = holder.post("holds", amount=90, expires_in=90 * 86400)["id"]

    erased = shop.for_customer("erased")
    erased.send("POST", "grants", {"amount": 3, "reference": "welcome"})
    erased.send("POST", "erasure", {})


def create_purchases(shop):
    def create_coupon(code, benefit, **terms):
        values[f"coupon_{code}"] = shop.post("coupons", code=code, benefit=benefit, **terms)["id"]

    percent = {"type": "percent", "basis_points": 1000}
    fixed = {"type": "fixed", "amount": 100, "asset": "eur"}
    create_coupon("WELCOME", {"type": "credit", "amount": 5}, max_uses_per_customer=9)
    create_coupon("TENTH", percent, stackable=True, max_uses=50, max_uses_per_customer=None)
    create_coupon("MUG", fixed, stackable=True, items=["mug"])
    create_coupon("SORRY", fixed, customer="buyer", reason="a late delivery")
    # Amounts without an asset.
    create_coupon("MINIMUM", percent, min_total=5000, max_uses_per_customer=None)
    create_coupon("CAPPED", percent | {"max_amount": 300}, max_uses_per_customer=None)
    create_coupon("BONUS", {"type": "credit", "amount": 5}, min_total=5000)
    create_coupon("RETIRED", percent)
    shop.send("DELETE", f"coupons/{values['coupon_RETIRED']}")
    codes = shop.post(f"coupons/{values['coupon_WELCOME']}/codes", count=2)["codes"]
    values["generated_code"] = codes[0]

    card = shop.post("gift-cards", amount=3000, asset="eur", price=make_price(2700, "EUR"))
    values["gift_card_code"] = card["code"]
    shop.post(f"gift-cards/{card['id']}/top-ups", amount=500)
    shop.post(f"gift-cards/{shop.post('gift-cards', amount=5)['id']}/void")
    shop.put("items/mug", price=1250, asset="eur", stock=10)
    shop.put("items/sticker", price=3)

    buyer, reserved = shop.for_customer("buyer"), {"reserve_for": 30 * 86400}
    buyer.post("gift-card-claims", code=card["code"], amount=2000)
    buyer.post("redemptions", code="WELCOME")
    buyer.post(f"redemptions/{buyer.post('redemptions', code='WELCOME')['id']}/reverse")
    buyer.post("redemptions", code="MINIMUM", total=6000, asset="eur")
    buyer.post("redemptions", code="WELCOME", reserve_for=60)
    order = {"items": [{"sku": "mug", "quantity": 2}], "asset": "eur"}
    purchase = buyer.post("purchases", **order, coupons=["MUG", "TENTH"], gift_cards=[card["code"]])
    values["purchase"] = purchase["id"]
    returned = [{"sku": "mug", "quantity": 1}]
    buyer.post(f"purchases/{purchase['id']}/refunds", items=returned, restock=True)
    shop.put("clock", now="2030-02-10T00:00:00Z")
    values["reserved_redemption"] = buyer.post("redemptions", code="WELCOME", **reserved)["id"]
    order["items"] = returned
    values["reserved_purchase"] = buyer.post(
        "purchases", **order, **reserved, coupons=["TENTH"], gift_cards=[card["code"]]
    )["id"]
    buyer.post("redemptions", status=404, code="UNKNOWN")
    shop.record(f"gift-cards/{card['id']}/movements")
    shop.record(*(f"coupons/{values['coupon_WELCOME']}/{it}" for it in ["codes", "redemptions"]))
    buyer.record(f"purchases/{purchase['id']}/refunds", "redemptions", "purchases")
    buyer.record("gift-card-claims")


def create_payments(shop):
    source = shop.post("webhook-sources", provider="stripe", secrets=[STRIPE_SECRET])["id"]
    values["stripe_source"] = source
    standard_secret = "whsec_" + base64.b64encode(b"a key of thirty-two bytes, exact").decode()
    values["standard_source"] = shop.post(
        "webhook-sources", provider="standard", secrets=[standard_secret]
    )["id"]
    payer = shop.for_customer("payer")

    def deliver_event(name, event_type, data, source=source, status=200):
        now = int(time.time())
        event = {"id": f"evt_{name}", "type": event_type, "livemode": False, "created": now}
        body = json.dumps(event | {"data": {"object": data}})
        digest = hmac.new(STRIPE_SECRET.encode(), f"{now}.{body}".encode(), hashlib.sha256)
        headers = {"stripe-signature": f"t={now},v1={digest.hexdigest()}"}
        actual, text, _ = send_request("POST", f"/webhooks/{source}", body, headers)
        assert actual == status, text

    def create_order(name, source=source):
        order = payer.post("orders", source=source, amount=100, price=make_price(500))
        values[f"order_{name}"] = order["id"]
        return order["id"]

    def pay_order(name, order=None, source=source, **changes):
        session = {
            "id": f"cs_{name}",
            "payment_intent": f"pi_{name}",
            "payment_status": "paid",
            "client_reference_id": order or create_order(name, source),
            "amount_subtotal": 500,
            "amount_total": 500,
            "currency": "usd",
        }
        deliver_event(name, "checkout.session.completed", session | changes, source)

    def reverse_payment(name, event_type, **fields):
        reversal = {"id": f"re_{name}", "payment_intent": f"pi_{name}", "created": 1}
        deliver_event(f"{name}_{event_type}", event_type, reversal | fields)

    create_order("pending")
    for name in ["credited", "refunded", "disputed", "reinstated"]:
        pay_order(name)
    pay_order("discounted", amount_total=250)
    pay_order("overpaid", amount_subtotal=1500, amount_total=1500)
    pay_order("linked", payment_link="plink_1")
    for name in ["underpaid", "dismissed"]:
        pay_order(name, amount_subtotal=100, amount_total=100)
    payer.post(f"orders/{values['order_dismissed']}/resolve", action="dismiss", reason="too low")
    pay_order("second", values["order_credited"])
    pay_order("unmatched", "unknown")
    pay_order("unpaid", payment_status="unpaid")
    payer.post(f"orders/{create_order('fulfilled')}/fulfil", payment="cs_fulfilled")
    reverse_payment("refunded", "refund.created", amount=200, status="succeeded")
    reverse_payment("refunded", "charge.refunded", amount_refunded=200)
    reverse_payment("early", "refund.created", amount=100, status="succeeded")
    for name in ["disputed", "reinstated"]:
        reverse_payment(name, "charge.dispute.funds_withdrawn", amount=500, status="under_review")
    reverse_payment("reinstated", "charge.dispute.funds_reinstated", amount=500, status="won")
    deliver_event("invoice", "invoice.paid", {"id": "in_1"})
    deliver_event("subscription", "customer.subscription.created", {"id": "sub_1"})
    deliver_event("unreadable", "payment_intent.succeeded", {}, status=422)

    retired = shop.post("webhook-sources", provider="stripe", secrets=[STRIPE_SECRET])["id"]
    values["retired_source"] = retired
    pay_order("retired", source=retired)
    shop.send("DELETE", f"webhook-sources/{retired}")
    deliveries = f"webhook-sources/{source}/deliveries"
    shop.record(deliveries, f"{deliveries}/{shop.get(deliveries)['data'][0]['id']}")
    payer.record("orders")


def create_people(shop):
    credentials = {"email": "member@example.com", "password": PASSWORD}
    user = shop.post("users", **credentials)["id"]
    values["session_token"] = shop.post("sessions", **credentials)["token"]
    shop.post("sessions", status=401, email="member@example.com", password="a wrong password")
    team = shop.for_customer("team")
    token = team.post("invitations", email="member@example.com")["token"]
    Client("shop", token=values["session_token"]).post("invitations/accept", token=token)
    values["invitation_token"] = team.post("invitations", email="invited@example.com")["token"]
    shop.record(f"users/{user}/sessions")

    link = shop.post("operators", name="support@example.com", role="support")["link"]
    values["operator_link"] = shop.post("operators", name="viewer", role="viewer")["link"]
    headers = {"content-type": "application/x-www-form-urlencoded"}
    form = urllib.parse.urlencode({"token": link.split("token=")[1], "password": PASSWORD})
    cookie = send_request("POST", "/console/welcome", form, headers)[2]["set-cookie"]
    values["operator_cookie"] = headers["cookie"] = cookie.split(";")[0]
    page = send_request("GET", "/console/customers", "", headers)[1]
    form = {
        "_token": re.search(r'name="_token" value="([^"]+)"', page)[1],
        "_key": "goodwill",
        "_do": "POST /v1/customers/payer/grants",
        "amount:amount": "2",
        "reason": "an apology",
    }
    assert send_request("POST", "/console/act", urllib.parse.urlencode(form), headers)[0] == 303


def create_endpoints(shop):
    """One delivery has succeeded, one waits for its third attempt, and one got 410."""
    for status, attempt_count in [(204, 1), (500, 2), (410, 1)]:
        endpoint = shop.post("webhook-endpoints", url=f"{MOCK_ORIGIN}/{status}", types=["vote.*"])
        path = f"webhook-endpoints/{endpoint['id']}"
        values[f"endpoint_{status}"] = endpoint["id"]
        values[f"endpoint_{status}_old_secret"] = endpoint["secret"]
        values[f"endpoint_{status}_secret"] = shop.post(f"{path}/rotate")["secret"]
        shop.post(f"{path}/test")

        def has_attempts(path=path, attempt_count=attempt_count):
            deliveries = shop.get(f"{path}/deliveries")["data"]
            attempts = [it for delivery in deliveries for it in delivery["attempts"]]
            return sum(it.get("milliseconds") is not None for it in attempts) == attempt_count

        wait_until(has_attempts)
        shop.record(f"{path}/deliveries")


def create_shop():
    shop = Client("shop")
    shop.put("clock", now="2030-01-01T00:00:00Z")
    create_wallets(shop)
    create_purchases(shop)
    create_payments(shop)
    create_people(shop)
    create_endpoints(shop)
    for customer in ["team", "frozen", "debtor", "holder", "erased", "buyer", "payer"]:
        shop.for_customer(customer).record("wallets", "wallets/credits/entries", "grants")
    team = shop.for_customer("team")
    team.record("", "holds", "spends", f"spends/{values['spend']}", "transfers", "votes")
    team.record("invitations", "members", "wallets/eur/entries")
    shop.for_customer("debtor").record(f"spends/{values['debt_spend']}")
    shop.for_customer("erased").record("erasure")
    for kind in ["statement", "balances", "codes"]:
        job = shop.wait_for_job(shop.post("exports", kind=kind), "completed")
        shop.record(f"jobs/{job}/result")
    shop.record("assets", "keys", "customers", "coupons", "gift-cards", "items", "payments")
    shop.record("webhook-sources", "webhook-endpoints", "users", "operators", "votes/dark-mode")
    shop.record("jobs", "clock", "audit-log?limit=1000", "events?limit=1000")


def create_plans():
    admin = Client("plans")
    admin.put("clock", now="2030-01-01T00:00:00Z")

    def declare_plan(name, amount, period, quota, default=False, limits=None, **allowance):
        limits = (limits or {}) | {"exports": {"type": "metered", "max": quota, "period": period}}
        allowances = [{"amount": amount, "period": period} | allowance]
        admin.put(f"plans/{name}", default=default, allowances=allowances, limits=limits)

    limits = {
        "projects": {"type": "count", "max": 3},
        "emails": {"type": "metered", "max": 2, "period": "hour", "soft": True},
        "sso": {"type": "flag"},
    }
    declare_plan("free", 100, "month", 2, default=True)
    declare_plan("pro", 1000, "month", 20, limits=limits, rollover_max=500)
    declare_plan("annual", 1200, "year", 100)
    declare_plan("weekly", 70, "week", 5)
    declare_plan("daily", 10, "day", 3)
    declare_plan("legacy", 50, "month", 1)
    customers = {}

    def subscribe_customer(name, plan, **options):
        customers[name] = admin.for_customer(name)
        customers[name].put("plan", plan=plan, **options)

    def consume_plan(name, amount, quantity):
        customers[name].post("spends", amount=amount)
        customers[name].post("usage", limit="exports", quantity=quantity)

    customers["default"] = admin.for_customer("default")
    consume_plan("default", 40, 1)
    subscribe_customer("monthly", "pro", overrides={"projects": {"type": "count", "max": 4}})
    subscribe_customer("offset-anchor", "pro", anchor="2030-01-01T00:00:00+05:30")
    for name in ["yearly", "year-to-month"]:
        subscribe_customer(name, "annual")
    for name in ["waiting-change", "moved-anchor"]:
        subscribe_customer(name, "pro")
    subscribe_customer("month-to-year", "free")
    subscribe_customer("retired-plan", "legacy")
    consume_plan("monthly", 700, 3)
    consume_plan("yearly", 200, 10)
    consume_plan("year-to-month", 1200, 10)

    admin.put("clock", now="2030-02-08T00:00:00Z")
    for name in ["weekly", "week-to-month"]:
        subscribe_customer(name, "weekly")
        consume_plan(name, 20, 5)
    admin.put("clock", now="2030-02-10T00:00:00Z")
    subscribe_customer("daily", "daily")
    consume_plan("daily", 4, 3)
    subscribe_customer("year-to-month", "pro")
    subscribe_customer("week-to-month", "pro")
    subscribe_customer("month-to-year", "annual")
    subscribe_customer("waiting-change", "free", when="period_end")
    subscribe_customer("moved-anchor", "pro", anchor="2030-01-20T00:00:00Z")
    declare_plan("legacy", 30, "month", 1)
    admin.send("DELETE", "plans/legacy")

    monthly = customers["monthly"]
    caps = [{"max": 50, "period": "day"}, {"max": 200, "period": "month"}]
    monthly.put("members/member-1", caps=caps)
    monthly.post("spends", amount=30, member="member-1")
    monthly.post("holds", amount=5, member="member-1", expires_in=3600)
    monthly.post("usage", limit="exports", quantity=4)
    monthly.post("usage", limit="emails", quantity=3)
    monthly.post(f"usage/{monthly.post('usage', limit='exports')['id']}/reverse")
    monthly.put("resources/projects/site")
    monthly.put("resources/projects/lease", expires_in=3600)
    monthly.record("members/member-1/caps", "resources/projects", "usage", "grants")
    for customer in customers.values():
        customer.record("plan", "limits", "wallets")
    admin.record("plans")


def create_live_tenant():
    customer = Client("live").for_customer("team")
    customer.post("grants", amount=100)
    customer.post("spends", amount=1)
    customer.record("wallets", "wallets/credits/entries")


def create_unfinished_jobs():
    """Blocks an import on the lock of one customer, and returns the process that holds it."""
    admin = Client("jobs")
    admin.put("clock", now="2030-01-01T00:00:00Z")
    source = admin.post("webhook-sources", provider="stripe", secrets=[STRIPE_SECRET])["id"]
    admin.put(f"webhook-sources/{source}", api_key="rk_test_example")
    sync = admin.post(f"webhook-sources/{source}/syncs")
    values["failed_sync"] = admin.wait_for_job(sync, "failed")
    coupon = admin.post("coupons", benefit={"type": "credit", "amount": 1})["id"]

    customers = [f"imported-{number}" for number in range(1, 7)]
    for customer in customers:
        admin.for_customer(customer).put("")
    lock = """SELECT pg_advisory_lock(('x' || left(replace(id::text, '-', ''), 16))::bit(64)::int8)
              FROM (SELECT id FROM customers WHERE outside_id LIKE 'imported-%'
                    ORDER BY id DESC LIMIT 1) AS last;\n"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    lock_holder = subprocess.Popen(["psql", "-XAt", DATABASE_URL], text=True, bufsize=1, **pipes)
    lock_holder.stdin.write(lock)
    lock_holder.stdout.readline()

    rows = "".join(f'{customer};"1.000,00";14.03.2031\n' for customer in customers)
    query = "kind=grants&category=promotional&reference=spring&utc_offset=-05:00&decimal=comma"
    job = admin.send("POST", f"imports?{query}", "customer;amount;expires_at\n" + rows)
    values["running_import"] = job["id"]
    wait_until(lambda: run_sql("SELECT count(*) FROM track_reports") == "1")
    values["queued_export"] = admin.post("exports", kind="entries")["id"]
    values["queued_generation"] = admin.post(f"coupons/{coupon}/codes", count=1001)["id"]
    return lock_holder


def write_files():
    count_rows = "query_to_xml(format('SELECT 1 FROM %I LIMIT 1', tablename), false, true, '')"
    empty_tables = run_sql(
        f"""SELECT tablename FROM pg_tables
            WHERE schemaname = 'public' AND {count_rows}::text NOT LIKE '%<row%'"""
    )
    assert not empty_tables, f"tables without rows: {empty_tables}"
    dump = run_command("pg_dump", "-Ox", "--rows-per-insert=1000", DATABASE_URL)
    # Without qualified names and session settings, the dump loads into any schema.
    dump = re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog.set_config).*\n", "", dump)
    dump = re.sub(r"\n{3,}", "\n\n", dump.replace("public.", "")).strip()
    fields = [f'"recorded_at": {int(time.time())}', f'"values": {json.dumps(values, indent=1)}']
    for name, exchanges in [("reads", reads), ("replays", replays)]:
        fields.append(f'"{name}": [\n' + ",\n".join(map(json.dumps, exchanges)) + "\n]")
    recording = "{\n" + ",\n".join(fields) + "\n}"
    for name, text in [("database.sql", dump), ("recording.json", recording)]:
        text = text.replace(MOCK_ORIGIN, ORIGIN_PLACEHOLDER)
        Path(__file__).with_name(name).write_text(text + "\n")


arguments = [BINARY, "serve", "--listen", "127.0.0.1:0"]
server = subprocess.Popen(arguments, env=ENVIRONMENT, stderr=subprocess.PIPE, text=True)
try:
    address = next(json.loads(line)["address"] for line in server.stderr if '"listening"' in line)
    threading.Thread(target=server.stderr.read, daemon=True).start()
    create_plans()
    create_live_tenant()
    create_shop()
    lock_holder = create_unfinished_jobs()
finally:
    server.kill()
    server.wait()
lock_holder.communicate()
write_files()
