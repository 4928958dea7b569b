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
STEPS_PER_SEARCH = 400_000_000  # of one level, with one jump at one frame rate
STEPS_PER_JOB = 5_000_000_000  # apart from its searches
SEARCH_STEPS_PER_JOB = 200_000_000_000
JOBS_PER_PROJECT = 20  # that are queued or running
STEPS_AT_ONCE = 20_000_000  # a few seconds of searching levels, for what must not be held up
FREE_PARAMETERS = 12  # in one mend
RUNS = 100_000  # jitter trials at one rate, or shots in a spread
ROWS_PER_REPORT = 50_000  # profiles times frame rates

VALUES_PER_PROFILE = 500

LEVEL_BOXES = 10_000  # with those of its movers
LEVEL_POLYGONS = 10_000  # likewise
POLYGON_POINTS = 2_000
LEVEL_MOVERS = 500
PATH_POINTS = 10_000
LEVEL_POINTS = 100_000  # in all of a level's polygons and paths
LEVEL_SPRINGS = 500
LEVEL_LADDERS = 2_000
LEVEL_GOALS = 500
LEVEL_LINKS = 2_000
LEVEL_PROFILES = 100
MOST_MIN_SLACK = 0.5  # s; the search looks no further once a jump has this much
LEVEL_PLATFORMS = 20_000  # stretches to stand on, in a level that is searched
ROUTE_FRAMES = 10_000_000  # in the proofs of all of a level's goals
SEARCH_STATES = 200_000  # kept at once while looking for one hard hop; each takes about 300 bytes

LEVEL_FILE_BYTES = 20 * MIB
LEVEL_FILE_UNPACKED_BYTES = 100 * MIB
LEVEL_FILE_CELLS = 5_000_000  # in all of its layers, empty or not
LEVEL_FILE_SHAPES = 100_000  # layers, objects, kinds of tile and polygons' corners
LEVEL_FILE_PIECES = 2_000_000  # tiles and objects that become shapes, before they are merged
LEVEL_FILE_MATCHES = 2_000_000  # of a listed name with an object or a kind of tile
CROSSED_POLYGON_POINTS = 200  # in an editor's polygon whose sides cross, which is slow to cut up
LAYER_PATCHES = 100_000  # of tiles that touch, in one layer; each needs a box or more
LEVELS_PER_IMPORT = 500
BOXES_PER_IMPORT = 100_000
POINTS_PER_IMPORT = 200_000
GODOT_NAMES = 1_000  # in each list that a project remembers for `godot import`

EXPORT_BYTES = 64 * MIB  # of JSON to import
EXPORT_LEVELS = 5_000
SHEET_ROWS = 20_000
SHEET_BYTES = 20 * MIB
SHEET_UNPACKED_BYTES = 100 * MIB

TRACE_FRAMES = 50_000  # in one trace, and in all that one request fits or verifies
TRACE_BYTES = 16 * MIB
TRACES_PER_REQUEST = 20

CAPTURE_FRAMES = 2_000_000
CAPTURE_BYTES = 512 * MIB
