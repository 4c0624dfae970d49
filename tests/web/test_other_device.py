"""A teacher's computer and a phone, each in a network namespace of its own, joined by a cable."""

import os
import shlex
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.web import browsing
from tests.web.browsing import PHONE, PROJECTOR, join, open_projector, press, type_word

pytestmark = pytest.mark.slow


def ip(arguments):
    subprocess.run(["ip", *arguments.split()], check=True)


@pytest.fixture
def hosts(stack):
    """The names of the two namespaces. The teacher's also has an address that leads nowhere."""
    if not (shutil.which("ip") and shutil.which("zbarimg")):
        browsing.lacking("ip or zbarimg is not on PATH")
    teacher, phone = f"boggle-teacher-{os.getpid()}", f"boggle-phone-{os.getpid()}"
    for name in teacher, phone:
        if subprocess.run(["ip", "netns", "add", name], capture_output=True).returncode:
            pytest.skip("only root can make a network namespace")
        stack.callback(ip, f"netns delete {name}")
    ip(f"-n {teacher} link add bridge0 type veth peer name bridge1")
    ip(f"-n {teacher} link add cable type veth peer name cable netns {phone}")
    ip(f"-n {teacher} link set lo up")
    for name, device, address in [
        (teacher, "bridge0", "172.17.0.1/16"),
        (teacher, "cable", "10.44.0.1/24"),
        (phone, "cable", "10.44.0.2/24"),
    ]:
        ip(f"-n {name} address add {address} dev {device}")
        # An IPv6 address would come seconds later, and make Chromium drop its requests.
        ip(f"-n {name} link set {device} addrgenmode none")
        ip(f"-n {name} link set {device} up")
    return teacher, phone


def test_a_phone_follows_the_qr_code_and_outlasts_a_pulled_cable(hosts, playwright, stack, file):
    def page_in(name, device):
        command = shlex.join(["ip", "netns", "exec", name, browsing.find_chromium()])
        chromium = file(f'#!/bin/sh\nexec {command} "$@"\n', name)
        chromium.chmod(0o755)
        return stack.enter_context(browsing.launch(playwright, chromium)).new_page(**device)

    serve = [sys.executable, *"-m boggle serve --host 0.0.0.0 --no-browser".split()]
    server = stack.enter_context(
        subprocess.Popen(
            ["ip", "netns", "exec", hosts[0], *serve], stdout=subprocess.PIPE, text=True
        )
    )
    stack.callback(server.kill)
    teacher, phone = page_in(hosts[0], PROJECTOR), page_in(hosts[1], PHONE)
    teacher.goto(f"{server.stdout.readline().strip()}together")
    code = open_projector(teacher)
    teacher.locator("#qr").evaluate("qr => qr.decode()")
    photo = file(teacher.screenshot(), "screen.png")
    scan = subprocess.run(["zbarimg", "--raw", "--nodbus", photo], capture_output=True, text=True)
    assert scan.stdout == f"http://10.44.0.1:8044/join/{code}\n"

    phone.goto(scan.stdout.strip())
    join(phone, "Red")
    press(teacher, "Start the round")
    type_word(phone, "a")
    ip(f"-n {hosts[0]} link set cable down")
    browsing.send_word(phone, "b")
    expect(phone.locator("#connection")).to_have_text("No connection: 1 word waiting")
    ip(f"-n {hosts[0]} link set cable up")
    expect(phone.locator("#verdict")).to_have_text("b: too short")
