#!/usr/bin/env python3
"""Keeps translations/ in step with the code: catalogues.py update|check

The source text is French. English translates every message; French holds only those that have a singular and a plural.
`check` fails on a message that is missing, untranslated or no longer used, on placeholders that differ, and on French
that is not typeset properly.
"""
import re
import shutil
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as Xml
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUES = {"recre_fr.ts": ["-pluralonly"], "recre_en.ts": []}
FRENCH_FAULTS = {
    r"'": "a straight apostrophe",
    r"(^|[^\u00a0\d;!?])[:;!?](\s|$)": "no no-break space before its punctuation",
    r"«[^\u00a0]|[^\u00a0]»": "no no-break space inside its quotation marks",
    r"\(s\)": "a plural in brackets",
    r"\.\.\.": "three dots for an ellipsis",
}


def update(folder: Path) -> None:
    lupdate = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate-qt6") or "lupdate"
    for name, options in CATALOGUES.items():
        done = subprocess.run([lupdate, "-silent", "-no-obsolete", "-locations", "none", *options, "-I", ROOT,
                               ROOT / "app", ROOT / "core", "-ts", folder / name],
                              capture_output=True, text=True, check=False)
        # A warning means that lupdate files a message where the program will not look for it.
        if done.returncode != 0 or done.stderr:
            sys.exit(done.stderr)


def messages(catalogue: Path) -> dict[tuple[str, str, str], Xml.Element]:
    return {(context.findtext("name"), message.findtext("source"), message.findtext("comment", "")):
            message.find("translation")
            for context in Xml.parse(catalogue).iter("context") for message in context.iter("message")}


def faults_of(source: str, translation: Xml.Element, french: bool) -> list[str]:
    forms = [form.text or "" for form in translation.findall("numerusform")] or [translation.text or ""]
    if translation.get("type") or not all(forms):
        return ["it is not translated"]
    faults = ["its placeholders differ" for form in forms
              if set(re.findall(r"%\d", form)) != set(re.findall(r"%\d", source))]
    return faults + [f"it has {fault}" for text in [source, *(forms if french else [])]
                     for pattern, fault in FRENCH_FAULTS.items() if re.search(pattern, text)]


def check() -> int:
    faults = []
    with tempfile.TemporaryDirectory() as scratch:
        fresh = Path(shutil.copytree(ROOT / "translations", Path(scratch) / "translations"))
        update(fresh)
        for name in CATALOGUES:
            stored, needed = messages(ROOT / "translations" / name), messages(fresh / name)
            faults += [(name, key, "it is missing") for key in needed.keys() - stored.keys()]
            faults += [(name, key, "it is no longer used") for key in stored.keys() - needed.keys()]
            faults += [(name, key, fault) for key, translation in stored.items()
                       for fault in faults_of(key[1], translation, french=name == "recre_fr.ts")]
    for name, (context, source, _), fault in faults:
        print(f"{name}: {context}: {source!r}: {fault}")
    print(f"catalogues: {len(faults)} faults")
    return 1 if faults else 0


if __name__ == "__main__":
    if sys.argv[1:] not in (["update"], ["check"]):
        sys.exit(__doc__)
    sys.exit(check() if sys.argv[1] == "check" else update(ROOT / "translations"))
