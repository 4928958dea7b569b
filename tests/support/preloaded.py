"""What is slow in a server's start and first requests, done once in the process that they are forked from."""

import gc

import scipy.optimize  # noqa: F401

import hangtime.server.app
import hangtime.server.run
import hangtime.storage.postgres  # noqa: F401
import tests.support.forked_server  # noqa: F401
from hangtime.physics.warm_up import warm_up_flights, warm_up_play

warm_up_flights()
warm_up_play()
gc.freeze()
