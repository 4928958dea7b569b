"""Alembic's entry point. `hangtime.storage.migrate` supplies the connection, already locked and in a transaction."""

from alembic import context

from hangtime.storage.tables import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    render_as_batch=True,
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
