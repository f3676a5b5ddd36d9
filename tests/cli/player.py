"""Plays a scenario on a server, with nothing but the orders and views that the client has."""

from urllib.parse import quote

DAY_S = 86_400


class Player:
    def __init__(self, server, scenario, **start):
        self.server = server
        server.post("session/new", scenario=scenario, **start)
        session = server.finish_job()
        assert session["job"]["state"] == "done", session["job"]["error"]
        self.began_s = session["world"]["seconds"]
        # With no event to stop it, the clock ends each run at the very instant asked for.
        server.post("session/alerts", reactions={row["id"]: "ignore" for row in self.items("session/alerts")})

    def get(self, view):
        return self.server.get(quote(view, safe="/?=&"))

    def items(self, view):
        return self.get(view)["items"]

    def order(self, kind, **fields):
        self.server.post("orders", type=kind, **fields)

    @property
    def now_s(self):
        return self.get("session")["world"]["seconds"]

    @property
    def years(self):
        return (self.now_s - self.began_s) / DAY_S / 365.25

    def run_to(self, seconds):
        self.server.post("session/clock", paused=False, warp=1e9, until_seconds=seconds)
        world = self.server.wait_for(lambda session: session["world"]["paused"])["world"]
        assert (world["seconds"], world["fault"]) == (seconds, None)

    def pass_days(self, days):
        self.run_to(self.now_s + round(days * DAY_S))

    def wait(self, holds, within_days, step_days=10):
        """Lets time pass until something is so."""
        last_s = self.now_s + within_days * DAY_S
        while not holds():
            assert self.now_s < last_s, f"it did not come about in {within_days} days"
            self.pass_days(step_days)
