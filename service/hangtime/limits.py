"""The limits that the product states. Each is refused quickly, by name."""

MIB = 1024 * 1024

JSON_BYTES = 1 * MIB
JSON_NESTING = 32

LARGEST_NUMBER = 1e9
SMALLEST_NUMBER = 1e-9  # of a speed, gravity or other magnitude that is not 0

MIN_FPS = 1
MAX_FPS = 10_000
RATES_PER_SWEEP = 10_000
FLIGHT_SECONDS = 600
FRAMES_PER_REPLY = 100_000
STEPS_PER_SIMULATION = 1_000_000  # `simulate` keeps each step, to compare it with the exact arc
STEPS_PER_REQUEST = 500_000_000
RUNS = 100_000  # jitter trials at one rate, or shots in a spread
ROWS_PER_REPORT = 50_000  # profiles times frame rates

SHEET_ROWS = 20_000
SHEET_BYTES = 20 * MIB
SHEET_UNPACKED_BYTES = 100 * MIB

CAPTURE_FRAMES = 2_000_000
CAPTURE_BYTES = 512 * MIB
