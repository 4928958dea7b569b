"""The running service: the API and the workbench, under a real web server."""
