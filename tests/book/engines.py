"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind the same few methods."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import time

import websocket
from books import unavailable
from selenium import webdriver


class Engine:
    def wait_for(self, expression):
        """The expression's value, once it is truthy. `$` is querySelector."""
        script = f"(($) => {expression})(selector => document.querySelector(selector))"
        deadline = time.monotonic() + 120
        while not (value := self.evaluate(script)):
            assert time.monotonic() < deadline, f"never true: {expression}"
            time.sleep(0.1)
        return value

    def click(self, selector):
        element = f"$({json.dumps(selector)})"
        self.wait_for(f"{element}?.getClientRects().length")
        centre = f"""({element}.scrollIntoView({{block: 'center'}}),
            [...{element}.getClientRects()].map(r => [r.x + r.width / 2, r.y + r.height / 2])[0])"""
        last = None
        while last != (last := self.wait_for(centre)):  # until the layout has settled
            time.sleep(0.1)
        move = {"type": "pointerMove", "x": round(last[0]), "y": round(last[1])}
        presses = [{"type": f"pointer{way}", "button": 0} for way in ("Down", "Up")]
        self.perform({"type": "pointer", "id": "mouse", "actions": [move, *presses]})

    def type(self, text):
        keys = [{"type": f"key{way}", "value": key} for key in text for way in ("Down", "Up")]
        self.perform({"type": "key", "id": "keyboard", "actions": keys})


class Firefox(Engine):
    """Speaks WebDriver BiDi to the browser itself, since Debian has no geckodriver."""

    def __init__(self, stack, folder):
        program = _program("firefox-esr", "firefox")
        command = [program, "--headless", "--profile", folder, "--remote-debugging-port", "0"]
        # The sites under test need no name, and so Firefox cannot call its own servers.
        preferences = 'user_pref("network.dns.disabled", true); user_pref("network.proxy.type", 0);'
        (folder / "user.js").write_text(preferences)
        log = folder / "log"
        _start(stack, command, stderr=stack.enter_context(log.open("w")))
        deadline = time.monotonic() + 120
        while not (address := re.search(r"ws://\S+(?=\n)", log.read_text())):
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        self._socket = websocket.create_connection(
            f"{address[0]}/session", timeout=120, suppress_origin=True
        )
        stack.callback(self._socket.close)
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]
        size = {"width": 360, "height": 740}
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def _send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, url):
        for address in ("about:blank", url):
            self._send("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def evaluate(self, script):
        reply = self._send(
            "script.evaluate",
            expression=f"JSON.stringify(({script}) ?? null)",
            target={"context": self._tab},
            awaitPromise=False,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def perform(self, source):
        self._send("input.performActions", context=self._tab, actions=[source])


class WebKit(Engine):
    def __init__(self, stack, folder):
        program = _program("WebKitWebDriver")
        command = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
        display = _start(stack, command, stdout=subprocess.PIPE, text=True).stdout.readline()
        environment = {**os.environ, "DISPLAY": f":{display.strip()}", "GDK_BACKEND": "x11"}
        service = webdriver.WebKitGTKService(program, env=environment | {"HOME": str(folder)})
        self._driver = stack.enter_context(webdriver.WebKitGTK(service=service))
        self._driver.set_window_size(360, 800)

    def open(self, url):
        for address in ("about:blank", url):
            self._driver.get(address)

    def evaluate(self, script):
        return self._driver.execute_script(f"return {script}")

    def perform(self, source):
        self._driver.execute("actions", {"actions": [source]})


@contextlib.contextmanager
def started(kind, folder):
    with contextlib.ExitStack() as stack:
        yield kind(stack, folder)


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or unavailable(f"no {names[0]}")


def _start(stack, command, **options):
    process = stack.enter_context(subprocess.Popen(command, **options))
    stack.callback(process.terminate)
    return process
