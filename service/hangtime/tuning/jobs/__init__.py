"""Long work, done by a worker: a request that is stored, and answered later.

The `records` in the database are the truth, and a message in Huey's queue only tells a worker to look. A `worker` leads
a job as one `attempt`, which sends its searches to every worker as `errands`, and `commits` what it changed with its
result. The workers also do the `upkeep`.
"""
