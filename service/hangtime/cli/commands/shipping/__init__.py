"""`hangtime release` and `hangtime channel`, and how a release or a plan for one is shown.
A failed check or a lost goal exits 1, and any other refusal exits 2.
"""
