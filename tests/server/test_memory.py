import subprocess
import sys

from tests.support.server import clean_environment

# In place of the real kernels, which take most of a minute to compile.
SMALL_KERNELS = """
from hangtime.physics.jit import compiled

@compiled
def fly(): return 1

@compiled
def play(): return 2

def warm_up_flights(): fly()

def warm_up_play(): play()
"""
FIRST_START = """
import time
from pathlib import Path

import small
from hangtime.server import memory
from hangtime.server.children import Children

memory.warm_up_flights, memory.warm_up_play = small.warm_up_flights, small.warm_up_play
with Children() as children:
    memory.load_kernels(children)
    while not list(Path(small.__file__).parent.rglob("small.play*.nbc")):
        time.sleep(0.1)
print(len(small.fly.stats.cache_hits), len(small.play.signatures))
"""
LINKING = """
import numba, small
from hangtime.server import memory

memory.pack_linking_modules()
small.play()
[loaded] = small.play.overloads.values()
print(loaded.library._shared_module is None, numba.njit(lambda: small.play() + 40)())
"""


def test_a_loaded_kernel_gives_up_its_ir_and_new_code_can_still_call_it(tmp_path):
    (tmp_path / "small.py").write_text(SMALL_KERNELS)
    environment = clean_environment(PYTHONPATH=tmp_path, NUMBA_CACHE_DIR=tmp_path / "cache")
    runs = [subprocess.check_output([sys.executable, "-c", LINKING], env=environment, text=True) for _ in range(2)]
    assert [each.split() for each in runs] == [["False", "42"], ["True", "42"]]


def test_a_first_start_compiles_in_other_processes_and_loads_only_the_flights(tmp_path):
    (tmp_path / "small.py").write_text(SMALL_KERNELS)
    environment = clean_environment(PYTHONPATH=tmp_path, NUMBA_CACHE_DIR=tmp_path / "cache")

    printed = subprocess.check_output([sys.executable, "-c", FIRST_START], env=environment, text=True)

    assert printed.split() == ["1", "0"]
