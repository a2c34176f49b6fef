"""Checks two things about the Rust source that the compiler does not.

No folder is in an import cycle, and each refusal's key has one sentence.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

CRATES = Path(__file__).parent.parent / "crates"
REFUSAL = re.compile(r'(?:Refusal::new|Self::new|refusal!)\(\s*"([a-z_.]+)",\s*"([^"]*)"')
USE = re.compile(r"^(?:pub )?use ([^;]+);", re.MULTILINE)

# A module's path from its crate, such as ("games", "uno", "state").
Module = tuple[str, ...]


def sources() -> dict[Module, str]:
    found = {}
    for file in sorted(CRATES.glob("*/src/**/*.rs")):
        crate, _, *rest = file.relative_to(CRATES).with_suffix("").parts
        inner = [part for part in rest if part not in ("mod", "lib")]
        found[(crate, *inner)] = file.read_text()
    return found


def imports(source: str) -> Iterator[list[str]]:
    """Each path that it imports, with any braces multiplied out."""
    for tree in USE.findall(source):
        prefixes = [""]
        for path, mark in re.findall(r"\s*([\w:*]*)[^{},]*([{},]|$)", tree):
            if mark == "{":
                prefixes.append(prefixes[-1] + path)
            elif path:
                yield (prefixes[-1] + path).split("::")
            if mark == "}":
                prefixes.pop()


def defining_module(path: list[str], within: Module, modules: dict[Module, str]) -> Module:
    """Where an imported name comes from, through any module that passes it on."""
    first, *rest = path
    if first == "crate":
        return defining_module(rest, within[:1], modules)
    if first == "super":
        return defining_module(rest, within[:-1], modules)
    if (*within, first) in modules:
        return defining_module(rest or ["self"], (*within, first), modules)
    for other in imports(modules[within]):
        if other[-1] == first and (*within, other[0]) in modules:
            return defining_module(other, within, modules)
    return within


def cycles(modules: dict[Module, str]) -> Iterator[str]:
    """Among the members of each folder. The files of one folder may need each other."""
    uses: dict[Module, set[Module]] = defaultdict(set)
    for module, source in modules.items():
        for path in imports(source):
            if path[0] not in ("crate", "super"):
                continue
            used = defining_module(path, module, modules)
            for depth, (own, other) in enumerate(zip(module, used, strict=False), start=1):
                if own != other:
                    uses[module[:depth]].add(used[:depth])
                    break
    for folder in sorted({module[:-1] for module in modules}):
        reached, pending = set(), list(uses[folder])
        while pending:
            if (module := pending.pop()) not in reached:
                reached.add(module)
                pending.extend(uses[module])
        if folder in reached:
            yield f"{'/'.join(folder)} imports something that leads back to it"


def ambiguous_keys(modules: dict[Module, str]) -> Iterator[str]:
    """A translation is found by the key alone."""
    sentences: dict[str, set[str]] = defaultdict(set)
    for source in modules.values():
        for key, sentence in REFUSAL.findall(re.sub(r"///.*", "", source)):
            sentences[key].add(sentence)
    for key, found in sentences.items():
        if len(found) > 1:
            yield f"the refusal {key} has several sentences: {sorted(found)}"


def faults(modules: dict[Module, str]) -> list[str]:
    return [*cycles(modules), *ambiguous_keys(modules)]


def check_planted_faults_are_found() -> None:
    planted: dict[Module, str] = {
        ("table",): "pub use play::Playing;",
        ("table", "play"): 'use crate::people::{Person, seats}; Refusal::new("full", "Full.")',
        ("table", "people"): 'refusal!("full", "No room.")',
        ("table", "people", "seats"): "use crate::{Other, Playing};",
    }
    assert len(faults(planted)) == 2, faults(planted)


if __name__ == "__main__":
    check_planted_faults_are_found()
    sys.exit("\n".join(faults(sources())) or None)
