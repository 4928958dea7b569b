"""Holding replies to the OpenAPI document."""

import copy
import re

from jsonschema_rs import Draft202012Validator


class Contract:
    def __init__(self, document):
        self.document = copy.deepcopy(document)
        for schema in self.document["components"]["schemas"].values():
            if "properties" in schema:  # a later version may add a field, but never without documenting it
                schema.setdefault("additionalProperties", False)
        by_fixed_parts = sorted(self.document["paths"], key=lambda path: path.count("{"))
        self._paths = [(re.compile(re.sub(r"\{\w+\}", "[^/]+", path)), path) for path in by_fixed_parts]
        self._validators = {}

    def operation(self, method, url_path):
        path = next((path for pattern, path in self._paths if pattern.fullmatch(url_path)), None)
        return self.document["paths"].get(path, {}).get(method.lower())

    def errors(self, schema, value):
        key = str(schema)
        if key not in self._validators:
            self._validators[key] = Draft202012Validator(schema | {"components": self.document["components"]})
        return [f"{error.instance_path}: {error.message[:300]}" for error in self._validators[key].iter_errors(value)]

    def check(self, response):
        """An httpx response hook. Numbers are never nullable by accident, so this also catches a NaN."""
        request, status = response.request, response.status_code
        response.read()
        assert status != 500, response.text
        operation = self.operation(request.method, request.url.path)
        if operation is None:
            return
        where = f"{operation['operationId']} gave {status}"
        assert str(status) in operation["responses"], f"{where}, which is not documented: {response.text[:300]}"
        described = operation["responses"][str(status)]
        if "$ref" in described:
            described = self.document["components"]["responses"][described["$ref"].rpartition("/")[2]]
        if not response.content:
            assert "content" not in described, f"{where} with no body"
            return
        media_type = response.headers["Content-Type"].partition(";")[0]
        assert media_type in described.get("content", {}), f"{where} as {media_type}, which is not documented"
        if media_type.endswith("json"):
            errors = self.errors(described["content"][media_type]["schema"], response.json())
            assert not errors, f"{where} outside its schema: {errors[:5]}"
