"""Plays by ear, with the real Orca. Orca refuses to start while its user has another running."""
import json
import os
import re
import subprocess
import time
import unittest
from pathlib import Path

from desktop import HOME, launch, press, start, stop, wait_for

PLACE = r"[Ll]igne (\d+), colonne (\d+)"


class Orca:
    """It logs what it says even when no speech server answers."""

    def __init__(self):
        folder = Path(HOME.name, ".local/share/orca")
        folder.mkdir(parents=True, exist_ok=True)
        settings = {"general": {"enableKeyEcho": False, "enableBraille": False}, "pronunciations": {}, "keybindings": {},
                    "profiles": {"default": {"profile": ["Default", "default"]}}}
        (folder / "user-settings.conf").write_text(json.dumps(settings))
        (folder / "orca-customizations.py").write_text(
            "import orca.debug; orca.debug.debugFile.reconfigure(line_buffering=True)")
        log = folder / "log"
        log.write_text("")
        self.log = log.open(encoding="utf-8", errors="replace")
        self.lines = self.unheard = self.transcript = ""
        self.process = start("orca", "--debug-file", log, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                             env={**os.environ, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "SPEECHD_CMD": "/bin/false"})

    def close(self):
        stop(self.process)
        self.log.close()

    def listen(self):
        whole, _, self.lines = (self.lines + self.log.read()).rpartition("\n")
        for words in re.findall(r"SPEECH OUTPUT: '(.+?)' ?(?:voice=\w+)? ?\{", whole):
            self.unheard += " ".join(words.split()) + " "
            self.transcript += " ".join(words.split()) + " "
        return self.unheard

    def hear(self, pattern):
        """Waits for those words, among what has been said since the last that were waited for."""
        found = wait_for(lambda: re.search(pattern, self.listen()), lambda: f"{pattern} is not in: {self.transcript}")
        self.unheard = self.unheard[found.end():]
        return found


class SpeechTest(unittest.TestCase):
    def launch(self, *arguments):
        # A new one each time: Orca 48 may take a program's objects for those of one that has ended.
        self.orca = Orca()
        self.addCleanup(self.orca.close)
        self.hear = self.orca.hear
        self.hear("Screen reader on")
        launch(self, *arguments)
        self.cursor = (1, 1)

    def tearDown(self):
        # For whoever runs it by hand.
        print(f"\n{self.orca.transcript}")

    def play(self, row, column):
        down, right = row - self.cursor[0], column - self.cursor[1]
        if down or right:
            press(*["Down" if down > 0 else "Up"] * abs(down), *["Right" if right > 0 else "Left"] * abs(right))
            self.hear(f"Ligne {row}, colonne {column},")
        press("space")
        self.cursor = (row, column)

    def assert_said(self, times, pattern):
        # Time for a repetition to come.
        time.sleep(0.5)
        self.orca.listen()
        self.assertEqual(len(re.findall(pattern, self.orca.transcript)), times, pattern)

    def test_morpion(self):
        self.launch("--game", "morpion")
        self.hear("À vous de jouer")
        press("Right")
        self.hear("Ligne 1, colonne 2, libre")
        self.cursor = (1, 2)
        free = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3)]
        moves = 0
        while True:
            self.play(*free.pop(0))
            moves += 1
            self.hear("Croix, ligne %d, colonne %d" % self.cursor)
            answer = self.hear(f"L’ordinateur a joué {PLACE}|Gagné|Match nul")
            if not answer[1] or self.hear("À vous de jouer|Perdu|Match nul")[0] != "À vous de jouer":
                break
            free.remove((int(answer[1]), int(answer[2])))
        self.hear("align|gagn")
        self.assert_said(moves, "Croix, ")
        self.assert_said(moves, "À vous de jouer")
        self.assert_said(1, "Gagné|Perdu|Match nul")
        # Neither the cell under the cursor again, nor how the words came.
        self.assert_said(0, r"\d, croix|[Nn]otification")

    def test_four_in_a_row(self):
        self.launch("--code", "MN-0000-CVA9-BN82")
        self.hear("Lâchez vos pions")
        for row in (6, 5, 4):
            press("space")
            self.hear(f"Croix, ligne {row}, colonne 1")
            press("Right", "space")
            self.hear(f"Rond, ligne {row}, colonne 2")
            press("Left")
        press("space")
        self.hear("4 pions alignés")

    def test_nested_morpion(self):
        self.launch("--code", "MN-0000-SM40-3NV6")
        self.hear("Alignez trois grilles")
        self.play(1, 2)
        self.hear("Croix, ligne 1, colonne 2.*Jouez dans la grille en haut")
        press("Right", "Right")
        self.hear("Ligne 2, colonne 7, libre, hors de la grille à jouer")

    def test_memory(self):
        self.launch("--code", "ME-0003-028H")
        self.hear("Encore 3 paires")

        def turn(place):
            self.play(*place)
            return self.hear(r"(\w+), ligne %d, colonne %d\." % place)[1]
        places = [(row, column) for row in (1, 2) for column in (1, 2, 3)]
        missed = {}
        for first, second in zip(places[::2], places[1::2]):
            faces = turn(first), turn(second)
            self.assertEqual(self.hear("Une paire|Raté")[0], "Une paire" if faces[0] == faces[1] else "Raté")
            if faces[0] != faces[1]:
                missed.setdefault(faces[0], []).append(first)
                missed.setdefault(faces[1], []).append(second)
        for face, pair in missed.items():
            self.assertEqual([turn(place) for place in pair], [face, face])
        self.hear("Gagné ! . étoiles? sur 3. . coups.*3 nouveaux trésors")
        self.assert_said(3, "Une paire")
        self.assert_said(1, "Encore 2 paires")

    def test_proximity(self):
        self.launch("--code", "PX-0003-19PZP")
        self.hear("Rendez toutes les tuiles identiques")
        left = None
        while left != 1:
            press("ctrl+h")
            left = int(self.hear(r"La solution est à (\d+) coups? d’ici")[1])
            press("ctrl+h")
            top, bottom, first, last = map(int, self.hear(r"lignes (\d) à (\d), colonnes (\d) à (\d)").groups())
            press("ctrl+h")
            row, column = map(int, self.hear(f"Cliquez sur la tuile entourée : {PLACE}").groups())
            self.assertTrue(top <= row <= bottom and first <= column <= last)
            self.play(row, column)
            blue, yellow = map(int, self.hear(r"(\d+) bleues?, (\d+) jaunes?").groups())
            self.assertEqual(blue * yellow == 0, left == 1)
        self.hear("Gagné")

    def test_taquin(self):
        self.launch("--code", "TQ-0001-1MM1")
        self.hear("Faites glisser les tuiles")
        press("Home")
        self.hear("Ligne 1, colonne 1, 4")
        for key, sentence in (("Right", "2 vers la droite"), ("Down", "4 vers le bas"), ("Left", "1 vers la gauche"),
                              ("Up", "2 vers le haut"), ("Left", "5 vers la gauche")):
            press(key)
            self.hear(sentence)
        self.hear("Gagné")

    def test_quiz(self):
        self.launch("--code", "QZ-0000-QE65")
        for _ in range(10):
            product = 7 * int(self.hear(r"Question : 7 (?:×|times) (\d+)")[1])
            press(*str(product), "Return")
            self.hear(f"Bonne réponse : {product}")
        self.hear("Sans faute")
        self.assert_said(10, "Bonne réponse : ")

    def test_pong(self):
        self.launch("--game", "pong")
        self.hear("Cliquez ou appuyez sur une flèche")
        subprocess.run(["xdotool", "keydown", "Up"], check=True)
        self.addCleanup(subprocess.run, ["xdotool", "keyup", "Up"])
        self.hear("0 à 1|1 à 0")
        press("space")
        self.hear("Pause : un clic ou Espace pour reprendre")

    def test_snake_and_its_editor(self):
        level = Path(HOME.name, "level.json")
        level.write_text(json.dumps({"dimensions": [8, 5], "delay": 200, "walls": [[5, 2]], "food": [[3, 2]],
                                     "snake": [[0, 2], [1, 2]]}))
        self.launch(level)
        self.hear("Un clic ou une flèche")
        press("Right")
        self.hear("Score : 1")
        self.hear("Aïe !.*Le serpent a heurté un mur")
        press("ctrl+e")
        self.hear("Grille du niveau")
        press("p", "space")
        self.hear("Un portail n’a pas de sortie")

    def test_the_first_launch_and_who_is_here(self):
        self.launch()
        self.hear("Image 1")
        press("l", "e", "a", "Return")
        self.hear("Prénom 2")
        press("t", "o", "m", "Return", "Return")
        self.hear("Proximity")
        press("Up")
        self.hear("(lea|tom).*checked")
        press("space")
        self.hear("not checked")

    def test_a_banner_and_a_dialogs_error(self):
        self.launch("missing.json")
        self.hear("missing.json")
        press("ctrl+k")
        self.hear("Code de la partie")
        press("z", "Return")
        self.hear("Ce code est trop court")
        # The keyboard is still in the field.
        press("Tab")
        self.hear("Jouer")
        self.assert_said(1, "missing.json")
        self.assert_said(1, "trop court")


start("openbox", stderr=subprocess.DEVNULL)
unittest.main()
