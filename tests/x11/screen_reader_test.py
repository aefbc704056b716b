"""Plays through real AT-SPI, as a screen reader would: screen_reader_test.py PATH_OF_RECRE

It needs an X server and a session bus of its own; tests/CMakeLists.txt provides them.
"""
import os
import subprocess
import sys
import tempfile
import time
import unittest

HOME = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
os.environ.update(HOME=HOME.name, XDG_RUNTIME_DIR=HOME.name, QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1")
for variable in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
    os.environ.pop(variable, None)
RECRE = sys.argv.pop(1)
BUS = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"])

# It connects to the bus as it is imported.
import pyatspi
from gi.repository import GLib

CONTROLS = {"push button", "toggle button", "button menu", "check box", "combo box", "slider", "spin button", "text",
            "list", "table"}


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.05)
    return result


def walk(node):
    node.clearCache()
    yield node
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield from walk(child)


class ScreenReaderTest(unittest.TestCase):
    def launch(self, *arguments):
        data = tempfile.mkdtemp(dir=HOME.name)
        process = subprocess.Popen([RECRE, *arguments], env={**os.environ, "XDG_DATA_HOME": data})
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)
        self.app = wait_for(lambda: next((app for app in pyatspi.Registry.getDesktop(0)
                                          if app is not None and app.get_process_id() == process.pid), None))
        self.find("Partie")
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(process.pid), "windowfocus"],
                       check=True)

    def listen(self, kind):
        events = []
        pyatspi.Registry.registerEventListener(events.append, kind)
        self.addCleanup(pyatspi.Registry.deregisterEventListener, events.append, kind)
        return events

    def find(self, start):
        return wait_for(lambda: next((node for node in walk(self.app) if node.name.startswith(start)), None))

    def press(self, start):
        self.assertTrue(self.find(start).queryAction().doAction(0))

    def cells(self):
        self.find("Ligne 1")
        return [node.name for node in walk(self.app) if node.name.startswith("Ligne ")]

    def assert_controls_are_named(self):
        controls = [node for node in walk(self.app) if node.getRoleName() in CONTROLS]
        self.assertGreater(len(controls), 1)
        # The list inside a combo box is spoken through the box.
        self.assertEqual([node.getRoleName() for node in controls
                          if not node.name and node.parent.getRoleName() != "combo box"], [])

    def test_every_control_has_a_name(self):
        self.launch()
        for page in ("Proximity", "Memory", "Morpion", "Snake", "Pong", "Défi du jour", "Records"):
            with self.subTest(page):
                self.press(page)
                self.find("Accueil")
                self.assert_controls_are_named()
                self.press("Accueil")
                self.find("À quoi joue-t-on")
        self.press("Réglages")
        self.find("Grand texte")
        self.assert_controls_are_named()

    def test_a_tile_is_pressed_and_tells_its_new_side(self):
        renamed = self.listen("object:property-change:accessible-name")
        self.launch("--game", "proximity")
        before = self.cells()
        self.assertEqual(len(before), 100)
        self.assertRegex(before[12], "^Ligne 2, colonne 3, (bleue|jaune)$")
        self.press("Ligne 2, colonne 3,")
        wait_for(lambda: sum(event.source.name.startswith("Ligne ") for event in renamed) >= 5)
        self.assertEqual([i for i, name in enumerate(self.cells()) if name != before[i]], [2, 11, 12, 13, 22])

    def test_the_keyboard_moves_the_focus_from_cell_to_cell(self):
        focused = self.listen("object:state-changed:focused")
        self.launch("--game", "morpion")
        subprocess.run(["xdotool", "key", "Down", "Right"], check=True)
        wait_for(lambda: any(event.detail1 and event.source.name == "Ligne 2, colonne 2, libre" for event in focused))

    def test_a_face_down_card_gives_nothing_away_and_a_pair_is_told(self):
        # Seed 3 of the classic table, in which these two cards match.
        self.launch("--code", "ME-0003-20B5")
        self.assertEqual({name.split(", ", 2)[2] for name in self.cells()}, {"carte cachée"})
        self.press("Ligne 2, colonne 3,")
        wait_for(lambda: sum("cachée" not in name for name in self.cells()) == 1)
        self.press("Ligne 5, colonne 4,")
        wait_for(lambda: "Une paire" in self.find("Plateau").description)

    def test_the_computers_move_and_the_result_are_told(self):
        told = self.listen("object:property-change:accessible-description")
        self.launch("--game", "morpion")
        self.press("Ligne 2, colonne 2,")
        wait_for(lambda: any("L’ordinateur a joué ligne" in event.source.description for event in told))

        def play_on():
            if free := [name for name in self.cells() if name.endswith("libre")]:
                self.press(free[0].removesuffix("libre"))
            return any(word in self.find("Plateau").description for word in ("Gagné", "Perdu", "Match nul"))
        wait_for(play_on)


try:
    unittest.main()
finally:
    BUS.terminate()
