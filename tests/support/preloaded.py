"""The slow part of a server's start, done once by the process that each ForkedServer is forked from."""

import gc

import hangtime.server.app
import hangtime.server.run
import hangtime.storage.postgres  # noqa: F401
import tests.support.forked_server  # noqa: F401
from hangtime.physics.warm_up import warm_up_flights

warm_up_flights()
gc.freeze()
