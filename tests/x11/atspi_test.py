"""Reads the window's tree through real AT-SPI, and presses what it finds. What is spoken is for orca_test.py."""
import subprocess
import unittest

import desktop

# It connects to the bus as it is imported.
import pyatspi
from gi.repository import GLib

# Later versions of AT-SPI call a push button a button.
CONTROLS = {"push button", "button", "toggle button", "button menu", "check box", "combo box", "slider", "spin button",
            "text", "list", "table"}


def wait_for(condition):
    def check():
        while GLib.MainContext.default().iteration(False):
            pass
        return condition()
    return desktop.wait_for(check)


def walk(node):
    node.clearCache()
    yield node
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield from walk(child)


class TreeTest(unittest.TestCase):
    def launch(self, *arguments):
        process = desktop.launch(self, *arguments)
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
        self.find("Bienvenue")
        self.assert_controls_are_named()
        self.press("Passer")
        for page in ("Proximity", "Memory", "Morpion", "Snake", "Pong", "Taquin", "Quiz", "Défi du jour",
                     "Tournoi", "Notre famille", "Trésors"):
            with self.subTest(page):
                self.press(page)
                self.find("Accueil")
                self.assert_controls_are_named()
                self.press("Accueil")
                self.find("Qui est là")
        self.press("Adultes")
        for tab, content in (("Famille", "Ajouter"), ("Paquets", "Paires"), ("Ordinateurs", "Choisir le dossier"),
                             ("Réglages", "Grand texte"), ("Corbeille", "Récupérer"), ("Suivi", "Tableur")):
            with self.subTest(tab):
                self.press(tab)
                self.find(content)
                self.assert_controls_are_named()

    def test_a_tile_is_pressed_and_tells_its_new_side(self):
        renamed = self.listen("object:property-change:accessible-name")
        self.launch("--game", "proximity")
        before = self.cells()
        self.assertEqual(len(before), 100)
        self.assertRegex(before[12], "^Ligne 2, colonne 3, (bleue|jaune)$")
        self.press("Ligne 2, colonne 3,")
        # The fifth has the focus, and tells it once it is left.
        wait_for(lambda: sum(event.source.name.startswith("Ligne ") for event in renamed) >= 4)
        self.assertEqual([i for i, name in enumerate(self.cells()) if name != before[i]], [2, 11, 12, 13, 22])

    def test_a_face_down_card_gives_nothing_away(self):
        self.launch("--game", "memory")
        self.assertEqual({name.split(", ", 2)[2] for name in self.cells()}, {"carte cachée"})
        self.press("Ligne 2, colonne 3,")
        wait_for(lambda: sum("cachée" not in name for name in self.cells()) == 1)


unittest.main()
