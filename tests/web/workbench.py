"""A project on the real server, and a browser on the workbench."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.support.examples import new_token, ok, save

PATIENCE_MS = 20_000
LAPTOP = {"viewport": {"width": 1366, "height": 800}, "reduced_motion": "reduce"}  # drawing motion is slow
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}

LEAVE = """async () => {
  document.querySelector("#toasts").replaceChildren();
  (await import("/static/js/lib/router.js")).go("#/nowhere"); // which asks nothing about unsaved work
}"""
SHOW_AGAIN = 'async () => (await import("/static/js/lib/router.js")).refresh()'

expect.set_options(timeout=PATIENCE_MS)


class Project:
    def __init__(self, server, name):
        self.server, self.name, self.api, self.url = server, name, server.client(), f"/v1/projects/{name}"

    def save(self, name, document):
        return save(self.api, name, document, self.url)

    def get(self, path):
        return ok(self.api.get(f"{self.url}/{path}"))

    def post(self, path, **body):
        return ok(self.api.post(f"{self.url}/{path}", json=body))

    def token(self, role):
        return new_token(self.api, role, self.name)


class Workbench:
    """It waits with `wait_for`, since `expect` takes a slow snapshot of the page each time that it looks too soon."""

    def __init__(self, context, project=None):
        self.page, self.project = context.new_page(), project
        self.complaints, self._refusals = [], set()
        self.page.set_default_timeout(PATIENCE_MS)
        self.page.on("pageerror", lambda error: self.complaints.append(error.stack))
        self.page.on("console", self._on_console)
        context.on("request", self._on_request)

    @property
    def origin(self):
        return self.project.server.url

    def tidy_up(self):
        """Ready for another test. Gives this one's complaints."""
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.keyboard.up("Space")
        expect(self.page.locator("main .loading:visible")).to_have_count(0)  # or it goes on with the next test's token
        self.page.evaluate(LEAVE)
        complaints, self.complaints, self._refusals = self.complaints, [], set()
        return complaints

    def _on_console(self, message):
        if message.type == "error" and not any(words in message.text for words in self._refusals):
            self.complaints.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        if not request.url.removeprefix("blob:").startswith(f"{self.origin}/"):
            self.complaints.append(f"an outside request: {request.url}")

    def expect_refusals(self, *statuses):
        """Chromium logs every failed request as an error, even one that the page handles."""
        self._refusals |= {f"status of {each}" if isinstance(each, int) else each for each in statuses}

    @contextmanager
    def holding(self, url, then="continue_"):
        """A slow network: the next request for `url` gets no further until the block ends."""
        held = []
        self.page.route(url, lambda route: held.append(route), times=1)
        yield
        while not held:
            self.page.wait_for_timeout(10)
        getattr(held[0], then)()

    def sign_in(self, role):
        self.page.goto(f"{self.origin}/#token={self.project.token(role)}")
        self.page.get_by_role("heading", name=self.project.name).wait_for()
        return self

    def go(self, path=""):
        self.page.goto(f"{self.origin}/#/projects/{self.project.name}/{path}")

    def show_again(self):
        """With what the server holds now. A reload would do the same, after loading every module."""
        self.page.evaluate(SHOW_AGAIN)

    def edit(self, name, document):
        """Saves a profile, and opens it."""
        self.project.save(name, document)
        self.go(f"profiles/{name}")
        self.page.get_by_role("heading", name=name, exact=True).wait_for()
        self.settle()

    def settle(self):
        """Until the editor shows the server's answers for what has been entered."""
        self.page.locator(".bench[aria-busy=false]").wait_for(state="attached")

    def role(self, role, name):
        """In the open dialog, if there is one, since nothing else can be used then."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return scope.get_by_role(role, name=name, exact=True)

    def click(self, name):
        self.role("button", name).first.click()

    def more(self, action):
        self.page.get_by_label("More actions").click()
        self.click(action)

    def unfold(self, *sections):
        """Shows the rarer parameters of these sections of the editor, or hides them again."""
        for title in sections:
            self.role("group", f"{title} section").get_by_role("heading").get_by_role("button").click()

    def enter_name(self, label, name):
        """In a field that suggests profiles."""
        self.role("combobox", label).fill(name)
        self.role("combobox", label).press("Enter")

    def choose(self, name):
        self.role("radio", name).first.click()

    def select(self, label, value):
        self.role("combobox", label).select_option(value)

    def field(self, label):
        return self.role("textbox", label)

    def enter(self, label, text):
        self.field(label).fill(text)
        self.field(label).press("Enter")

    def upload(self, name, text, encoding="utf-8"):
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode(encoding)}
        self.page.locator("dialog input[type=file]").set_input_files(file)

    def download(self, menu, item):
        self.page.locator("summary", has_text=menu).click()
        with self.page.expect_download() as started:
            self.click(item)
        return started.value.path().read_text(encoding="utf-8-sig")

    def sees(self, text):
        self.page.get_by_text(text).filter(visible=True).first.wait_for()

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def metric(self, label):
        term = self.page.get_by_text(label, exact=True)
        return self.region("Metrics").locator("dl > div").filter(has=term).locator("dd")

    def save(self, message=""):
        self.click("Save")
        self.enter("Message", message)

    def saved(self, name):
        """Saves what is in the editor, and gives what the server then holds."""
        self.page.evaluate("document.querySelector('#toasts').replaceChildren()")
        self.save()
        self.sees(re.compile("Saved as revision"))
        return self.project.get(f"profiles/{name}")

    def knob(self, name):
        """Where a handle on the plot is."""
        box = self.role("slider", name).locator(".knob").bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, name, right, up, *, drop=True):
        x, y = self.knob(name)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y - up, steps=4)
        if drop:
            self.page.mouse.up()
