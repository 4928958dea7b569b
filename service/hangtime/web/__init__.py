"""The workbench: pages, ES modules and styles, with no build step."""
